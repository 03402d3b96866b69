#include <knightgraph/set_input.hpp>

#include <knightgraph/text_file.hpp>

#include "src/input/npy_input.hpp"
#include "src/input/tour/forms.hpp"

namespace knightgraph {

std::optional<WrittenSet> parse_set(std::string_view bytes, const Graph& graph,
                                    const SetInputOptions& /*options*/, const Control& control) {
    using rows::tour_input::JsonResult;
    using rows::tour_input::Reading;
    Budget budget(control);
    const bool may_be_json = !bytes.starts_with(NpyArray::magic) && rows::is_among('{', bytes);
    const std::string whole = may_be_json ? decode_text(std::string(bytes)) : "";
    // A comment or a Markdown fence may stand round the object.
    std::string_view text = std::string_view(whole).substr(0, whole.rfind('}') + 1);
    text.remove_prefix(std::min(text.find('{'), text.size()));
    const auto names = [&](const char* key) { return text.find(key) != rows::npos; };
    // This only spares a long tour a second parse. The parsed keys decide.
    const bool may_be_set =
        names("\"variant\"") || (names("\"upper_bound\"") && !names("\"tour\""));
    if (!may_be_set || !rows::tour_input::is_json_object(text)) {
        return std::nullopt;
    }
    const rows::tour_input::Target target{budget, &graph};
    JsonResult result(text, "the file", target);
    const auto has = [&](std::string_view key) { return result.record.find(key) != nullptr; };
    if (!has("squares") || has("tour") || has("path")) {
        return std::nullopt;
    }
    const auto* variant = result.field<std::string>("variant");
    if (variant == nullptr && !has("upper_bound")) {
        return std::nullopt;  // Another program may call a tour its squares.
    }
    if (result.field<List>("squares") == nullptr) {
        rows::refuse(
            "the file has no list under \"squares\"; give the output of a run that found a set");
    }
    WrittenSet written;
    written.variant = variant != nullptr ? *variant : "";
    written.made_for = result.made_for;
    if (has("size")) {
        written.size =
            rows::whole_number(rows::unquoted(to_json(result.record.at("size")))).value_or(-1);
    }
    const auto add = [&](const Reading& list) {
        written.fault = list.first_stray();
        std::ranges::transform(
            std::span(list.cells).first(list.cells.size() - (list.stray.empty() ? 0 : 1)),
            std::back_inserter(written.sets.emplace_back()),
            [&](Cell cell) { return graph.vertex_at(cell); });
    };
    add(result.lists["squares"]);
    const auto* others = result.field<List>("sets");
    for (std::size_t at = 0; others != nullptr && at < others->size() && written.fault.empty();
         ++at) {
        Reading list{&target};
        const Value& set = (*others)[at];
        for (const Value& item : set.get_if<List>() != nullptr ? set.get<List>() : List{set}) {
            list.add_item(item);
        }
        add(list);
    }
    return written;
}

}  // namespace knightgraph
