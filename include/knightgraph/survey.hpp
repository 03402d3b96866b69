#pragma once

// Chosen invariants over many boards.

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/catalogue.hpp>
#include <knightgraph/table.hpp>

namespace knightgraph {

struct SurveyOptions {
    AnalyzeOptions analysis = {};
    GraphOptions graph = {};
    /// The time that each board may take. A limit in the `Control` is for the whole survey.
    std::optional<std::chrono::duration<double>> board_time_limit = {};
    /// A file in which to save each row as it is finished. It is locked while the survey runs, and
    /// then the caller's to remove. Without `resume`, rows in it are discarded after a warning.
    std::string journal = {};
    bool resume = false;    ///< Whether to take the rows that the journal already holds.
    bool witnesses = true;  ///< Whether rows keep their witnesses, which no table shows.
};

struct Survey : Extensible {
    std::vector<std::string> keys = {};
    /// One JSON object of `analyze` for each piece and, running faster, each board.
    /// If the survey itself was stopped, the unfinished ones are left out.
    std::vector<Record> rows = {};
    std::size_t resumed_rows = 0;        ///< Those taken from the journal.
    StopReason stop = StopReason::none;  ///< Set if rows are missing.
    bool all_proven = true;              ///< False if a limit left some cell as bounds.
};

/// Analyses every board with every piece, several boards at a time, at the cost of `analyze` for
/// each. It stops at the memory limit once the finished rows take two thirds of it.
/// Throws `FileError` if another survey is writing the journal.
[[nodiscard]] Survey survey(const std::vector<Board>& boards, const std::vector<Piece>& pieces,
                            const SurveyOptions& options = {}, const Control& control = {});

/// One row of a survey as JSON, for those who share out the boards themselves.
/// Throws `StoppedError` if `control` ends it.
[[nodiscard]] std::string survey_row(const Board& board, const Piece& piece,
                                     const SurveyOptions& options = {},
                                     const Control& control = {});

/// The bookkeeping of a survey whose rows are computed elsewhere, in any order. Not thread-safe.
class SurveyLedger {
public:
    /// Checks the request, and opens the journal if there is one.
    SurveyLedger(const std::vector<Board>& boards, const std::vector<Piece>& pieces,
                 const SurveyOptions& options = {}, const Control& control = {});
    SurveyLedger(const SurveyLedger&) = delete;
    SurveyLedger& operator=(const SurveyLedger&) = delete;
    ~SurveyLedger();

    /// The rows still wanted. Row i is board `i % boards.size()` with piece `i / boards.size()`.
    [[nodiscard]] std::vector<std::size_t> missing() const;
    /// Takes what `survey_row` returned for that row, and saves it.
    /// Throws `StoppedError` if the row does not fit in the memory limit.
    void add(std::size_t index, std::string_view row);
    /// An estimate of the memory that the rows take.
    [[nodiscard]] std::uint64_t bytes() const;
    /// The rows so far. A ledger that is moved from hands them over without a copy.
    [[nodiscard]] Survey result() const&;
    [[nodiscard]] Survey result() &&;
    /// Closes the journal, so that another survey may use it. Later rows are not saved.
    void close();

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Removes the journal of a finished survey, unless another survey has begun to use it.
void remove_journal(const std::string& path);

/// The three opening keys, in which `sizes` is null, and `rows`.
[[nodiscard]] Record to_record(const Survey& survey);

/// Writes that record as JSON, without holding a second copy of the rows.
void write_survey_json(Output& output, const Survey& survey);

struct SurveyTableOptions {
    bool in_words = false;  ///< Cells for people: "yes", "2: 4, 3: 8", ten digits. Else as in JSON.
};

/// The columns `board`, `piece` and one a key; then `topology` if any board wraps, and `holes` if
/// any has some. An unproven cell shows its bounds as "3..4", or "?" if there are none.
[[nodiscard]] Table to_table(const Survey& survey, const SurveyTableOptions& options = {});

/// The survey's one key, with a row for each m and a column for each n. A board that was not
/// surveyed has an empty cell, and in words an undefined value is "-". Throws `InputError` unless
/// there is one key and one piece, and the boards have two sizes and differ in nothing else.
[[nodiscard]] Grid to_grid(const Survey& survey, const SurveyTableOptions& options = {});

}  // namespace knightgraph
