#include "src/app/requests/count_request.hpp"

#include <fmt/format.h>

#include <knightgraph/text.hpp>

#include "src/app/requests/survey_request.hpp"

namespace knightgraph::requests {
namespace {

/// "6 a(i-1) - a(i-3)".
std::string right_hand_side(const std::vector<BigInteger>& coefficients) {
    std::string text;
    for (std::size_t lag = 1; lag <= coefficients.size(); ++lag) {
        const std::string& signed_size = coefficients[lag - 1].to_string();
        const bool negative = signed_size.starts_with('-');
        const std::string size = signed_size.substr(negative ? 1 : 0);
        if (size == "0") {
            continue;
        }
        text += text.empty() ? (negative ? "-" : "") : (negative ? " - " : " + ");
        text += fmt::format("{}a(i-{})", size == "1" ? "" : size + " ", lag);
    }
    return text.empty() ? "0" : text;
}

}  // namespace

std::vector<std::string> count_format_names() {
    std::vector<std::string> names = survey_format_names();
    names.emplace_back("b-file");
    return names;
}

std::string count_format(const std::string& path, const Word& format,
                         const std::vector<Board>& boards, const CountRangeOptions& options) {
    std::string name = table_format(path, format, count_format_names(), "count");
    if (name == "b-file" && !sequence_index(boards)) {
        throw InputError("a b-file holds one sequence; let just one size vary, as in 3x4..100");
    }
    if (name == "b-file" && options.objects && options.objects->by_size) {
        throw InputError(fmt::format("a b-file holds one number a board; drop {}, or give {}",
                                     mention("by_size"), mention("format", "csv")));
    }
    return name;
}

void write_counts(Output& output, const CountRange& range, const std::string& format) {
    if (format == "json") {
        write_json(output, to_record(range));
        output << '\n';
    } else if (format != "b-file") {
        write_survey(output, range.survey, format);
    } else if (range.first_index) {
        write_b_file(output, range.terms, *range.first_index);
    }
    if (format == "txt") {
        write_recurrence(output, range);
    }
}

void write_recurrence(Output& output, const CountRange& range) {
    if (!range.wants_recurrence) {
        return;
    }
    const std::string rows = counted(range.terms.size(), "row");
    if (range.recurrence_stop != StopReason::none) {
        output << "recurrence: unknown (unproven: " << to_string(range.recurrence_stop) << ")\n";
        return;
    }
    if (!range.recurrence) {
        output << fmt::format(
            "no recurrence shows in {}; one of order d needs 2d + {} rows or more\n", rows,
            Recurrence::spare_terms);
        return;
    }
    const Recurrence& found = *range.recurrence;
    output << fmt::format(
                  "recurrence of order {}, for i >= {}, where a(0) is the first row's {}:\n",
                  found.coefficients.size(), found.from,
                  range.survey.keys.front() == "count" ? "count" : "undirected count")
           << "a(i) = " << right_hand_side(found.coefficients) << '\n';
    if (found.proven) {
        output << fmt::format("proven for every length: it fits {}, and {} are enough\n", rows,
                              *found.terms_for_proof);
    } else if (found.terms_for_proof) {
        output << fmt::format("not proven: it fits {}, and a proof needs {}\n", rows,
                              *found.terms_for_proof);
    } else {
        output << fmt::format("not proven: it fits {}, but they give no bound on the true order\n",
                              rows);
    }
}

}  // namespace knightgraph::requests
