#include <filesystem>
#include <fstream>
#include <iterator>
#include <numeric>

#include <gtest/gtest.h>
#include <unistd.h>

#include "src/core/io/checkpoint.hpp"

namespace knightgraph {
namespace {

class CheckpointFile : public testing::Test {
protected:
    void TearDown() override { std::filesystem::remove(path); }

    [[nodiscard]] std::string bytes() const {
        std::ifstream file(path, std::ios::binary);
        return {std::istreambuf_iterator<char>(file), {}};
    }
    void save(const std::vector<std::uint32_t>& numbers) const {
        Checkpoint(path, question).save([&](PayloadWriter& payload) { payload.put_all(numbers); });
    }
    std::vector<std::uint32_t> load() {
        std::vector<std::uint32_t> numbers;
        Checkpoint(path, question).load(budget, [&](PayloadReader& payload) {
            numbers = payload.get_all<std::uint32_t>();
        });
        return numbers;
    }
    /// The message with which a file of these bytes is refused.
    std::string refusal(const std::string& content) {
        std::ofstream(path, std::ios::binary) << content;
        try {
            load();
        } catch (const InputError& error) {
            EXPECT_EQ(bytes(), content);
            return error.what();
        }
        return "";
    }

    std::string path = testing::TempDir() + "checkpoint-" + std::to_string(getpid());
    Fingerprint question = Fingerprint().add("question").add(8);
    Budget budget{Control{}};
};

TEST_F(CheckpointFile, GivesBackAPayloadLongerThanEveryBuffer) {
    EXPECT_TRUE(load().empty());
    EXPECT_FALSE(std::filesystem::exists(path));
    std::vector<std::uint32_t> numbers(700'000);
    std::iota(numbers.begin(), numbers.end(), 5);
    save(numbers);
    EXPECT_EQ(load(), numbers);
}

TEST_F(CheckpointFile, SurvivesASaveThatFails) {
    save({1, 2, 3});
    const auto fail = [](PayloadWriter& payload) {
        payload.put_all(std::string(1 << 20, 'x'));
        throw FileError("full");
    };
    EXPECT_THROW(Checkpoint(path, question).save(fail), FileError);
    EXPECT_EQ(load(), (std::vector<std::uint32_t>{1, 2, 3}));
}

TEST_F(CheckpointFile, RefusesEveryFlippedByteAndEveryCut) {
    save({1, 2, 3});
    const std::string whole = bytes();
    for (std::size_t place = 1; place < whole.size(); ++place) {
        std::string flipped = whole;
        flipped[place] ^= 4;
        EXPECT_NE(refusal(flipped), "") << place;
        EXPECT_NE(refusal(whole.substr(0, place)), "") << place;
    }
}

TEST_F(CheckpointFile, NamesTheCauseOfARefusal) {
    save({1, 2, 3});
    std::string whole = bytes();
    EXPECT_NE(refusal("my thesis\n").find("not a checkpoint"), std::string::npos);
    EXPECT_NE(refusal(whole + "x").find("damaged"), std::string::npos);
    question.add(9);
    EXPECT_NE(refusal(whole).find("another question"), std::string::npos);
    whole[whole.find('\n') + 1] = 99;
    EXPECT_NE(refusal(whole).find("newer version 99"), std::string::npos);
    EXPECT_THROW(Checkpoint("/dev/null", question), InputError);
    EXPECT_THROW(Checkpoint(path + "/within", question), FileError);
}

}  // namespace
}  // namespace knightgraph
