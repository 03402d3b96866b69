#include "src/input/json_input.hpp"

#include <istream>
#include <ranges>
#include <utility>

#include <nlohmann/json.hpp>

#include "src/input/rows.hpp"

namespace knightgraph {
namespace {

/// A text that comes in blocks, as a stream.
struct BlockBuffer final : std::streambuf {
    explicit BlockBuffer(const std::function<std::string_view()>& next) : next_block(next) {}

    int_type underflow() override {
        const std::string_view block = next_block();
        char* first = const_cast<char*>(block.data());  // A stream only reads it.
        setg(first, first, first + block.size());
        return block.empty() ? traits_type::eof() : traits_type::to_int_type(*first);
    }

    const std::function<std::string_view()>& next_block;
};

/// Builds a `Value` from the parser's events.
class JsonBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonBuilder(std::string_view what, Budget& budget, const JsonStreams& streams)
        : what_(what), budget_(budget), meter_(budget), streams_(streams) {}

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override {
        return value >> 63U == 0 ? add(value) : add(static_cast<double>(value));
    }
    bool number_float(double value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        open_.back().key = name;
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(true); }
    bool start_array(std::size_t /*size*/) override { return open(false); }
    bool end_array() override { return close(std::move(open_.back().items)); }

    bool end_object() override {
        keys_.resize(open_.back().fields.fields().size());
        std::ranges::transform(open_.back().fields.fields(), keys_.begin(), &Field::key);
        std::ranges::sort(keys_);
        if (const auto twice = std::ranges::adjacent_find(keys_); twice != keys_.end()) {
            rows::refuse("{} has the key {} twice in one object; keep one", what_, quote(*twice));
        }
        return close(std::move(open_.back().fields));
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::string_view said = std::string_view(error.what()).substr(0, 200);
        const std::size_t place = std::min(said.find(" at line "), said.size());
        const bool is_cut = said.find("unexpected end of input") < said.size() ||
                            said.find("missing closing quote") < said.size();
        rows::refuse("{} is not valid JSON{}; {} write it again", what_,
                     said.substr(place, said.find(':', place) - place),
                     is_cut ? "it is cut short, so" : "correct it, or");
    }

    Value result;

private:
    struct Container {
        bool is_object = false;
        std::size_t values_before = 0;
        const JsonStreams::mapped_type* taker = nullptr;
        std::string key = {};
        Record fields = {};
        List items = {};
    };

    bool open(bool is_object) {
        constexpr std::size_t most_levels = 64;  // Copying a deep value would overflow the stack.
        if (open_.size() == most_levels) {
            rows::refuse("{} nests more than {} deep, which is not valid JSON here; flatten it",
                         what_, most_levels);
        }
        auto stream = streams_.end();
        if (!is_object && std::ranges::all_of(open_, &Container::is_object)) {
            const auto keys = open_ | std::views::transform(&Container::key);
            stream = streams_.find(fmt::to_string(fmt::join(keys, "/")));
        }
        open_.push_back({is_object, values_, stream == streams_.end() ? nullptr : &stream->second});
        return true;
    }

    bool close(Value value) {
        open_.pop_back();
        return add(std::move(value));
    }

    bool add(Value value) {
        constexpr std::size_t batch = 4096;
        meter_.check(batch / 256);
        if (++values_ % batch == 0) {
            budget_.require_memory(3.0 * sizeof(Field) * static_cast<double>(values_),
                                   fmt::format("reading {}", what_), "use a smaller file");
        }
        if (open_.empty()) {
            result = std::move(value);
        } else if (Container& parent = open_.back(); parent.taker != nullptr) {
            (*parent.taker)(value);
            values_ = parent.values_before;
        } else if (parent.is_object) {
            parent.fields.append(std::move(parent.key), std::move(value));
        } else {
            parent.items.push_back(std::move(value));
        }
        return true;
    }

    std::string_view what_;
    Budget& budget_;
    Meter meter_;
    const JsonStreams& streams_;
    std::vector<Container> open_;
    std::vector<std::string_view> keys_;
    std::size_t values_ = 0;  ///< Those that are held.
};

}  // namespace

Value parse_json(std::string_view text, std::string_view what, Budget& budget,
                 const JsonStreams& streams) {
    return parse_json([&text] { return std::exchange(text, {}); }, what, budget, streams);
}

Value parse_json(const std::function<std::string_view()>& next_block, std::string_view what,
                 Budget& budget, const JsonStreams& streams) {
    BlockBuffer buffer(next_block);
    std::istream text(&buffer);
    JsonBuilder builder(what, budget, streams);
    nlohmann::json::sax_parse(text, &builder);
    return std::move(builder.result);
}

std::optional<Record> parse_json_record(std::string_view text) {
    try {
        Budget budget({});
        const Value value = parse_json(text, "the record", budget);
        const auto* record = value.get_if<Record>();
        return record != nullptr ? std::optional(*record) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace knightgraph
