#include "src/app/requests/request.hpp"

#include <algorithm>

#include <knightgraph/output.hpp>
#include <knightgraph/text.hpp>

namespace knightgraph::requests {
namespace {

/// The words in which the rules are written. In a message, "{count}" or "{moves 100}" is an option.
class Rules {
public:
    explicit Rules(const Request& request) : request_(request) {}

    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

    [[nodiscard]] bool on(Subject subject) const { return request_.subject == subject; }
    [[nodiscard]] bool prints() const { return request_.prints; }
    [[nodiscard]] bool has(const std::string& name) const {
        return request_.options.contains(name);
    }
    [[nodiscard]] std::vector<std::string> values(const std::string& name) const {
        return has(name) ? request_.options.at(name) : std::vector<std::string>{};
    }
    /// Whether the option has a value other than its default.
    [[nodiscard]] bool differs(const std::string& name, std::string_view usual) const {
        return has(name) && to_lower(join(values(name), ",")) != usual;
    }

    void refuse_if(bool broken, std::string_view message) const {
        if (broken) {
            throw InputError(with_mentions(message));
        }
    }
    void warn_if(bool idle, std::string_view message) {
        if (idle) {
            warnings_.push_back(with_mentions(message));
        }
    }
    /// See `Request::forgiving`.
    void needless_if(bool idle, std::string_view message) {
        request_.forgiving ? warn_if(idle, message) : refuse_if(idle, message);
    }
    void exclude(const std::string& first, const std::string& second) const {
        refuse_if(has(first) && has(second), apart(first, second));
    }
    [[nodiscard]] static std::string apart(const std::string& first, const std::string& second) {
        return "{" + first + "} and {" + second + "} do not go together; drop one";
    }

private:
    static std::string with_mentions(std::string_view message) {
        std::string text;
        for (auto open = message.find('{'); open != std::string_view::npos;
             open = message.find('{')) {
            const std::string_view inner = message.substr(open + 1, message.find('}') - open - 1);
            const std::string_view name = inner.substr(0, inner.find(' '));
            text += message.substr(0, open);
            text += mention(name, trim(inner.substr(name.size())));
            message.remove_prefix(open + inner.size() + 2);
        }
        return text.append(message);
    }

    const Request& request_;
    std::vector<std::string> warnings_;
};

void check_board(Rules& rules) {
    rules.exclude("topology", "wrap");
    if (rules.on(Subject::infinite)) {
        const std::string rest = "} has no meaning on the infinite board; drop it or give sizes";
        for (const std::string name : {"wrap", "remove", "weight"}) {
            rules.refuse_if(rules.has(name), "{" + name + rest);
        }
        for (const std::string name : {"hole_marks", "square_marks", "storage"}) {
            rules.needless_if(rules.has(name), "{" + name + rest);
        }
        rules.refuse_if(rules.differs("topology", "plane"),
                        "the infinite board cannot wrap; drop {topology} or give sizes");
    } else if (rules.on(Subject::graph_file)) {
        for (const std::string name :
             {"piece", "topology", "wrap", "remove", "hole_marks", "square_marks"}) {
            rules.refuse_if(rules.has(name),
                            "{" + name +
                                "} has no meaning for a graph that lists its own edges; "
                                "drop it, or give sizes or a mask");
        }
    }
    rules.refuse_if(
        rules.has("input_format") && (rules.on(Subject::sizes) || rules.on(Subject::infinite)),
        "{input_format} is for a board in a file; drop it, or write the path, as in ./8");
}

void check_marks(Rules& rules, const std::string& command) {
    const bool idle =
        rules.on(Subject::sizes) && (rules.has("hole_marks") || rules.has("square_marks"));
    if (command == "survey") {
        rules.warn_if(idle, "{hole_marks} and {square_marks} have no effect on a range of sizes");
    } else {
        rules.needless_if(
            idle, (rules.has("sizes") ? quote(rules.values("sizes").front()) : "the board") +
                      " gives sizes, so it has no marks; name a mask file, or use {remove}");
    }
}

void check_distance(Rules& rules) {
    rules.exclude("weight", "count");
    rules.exclude("weight", "trace");
    if (!rules.has("target")) {
        rules.refuse_if(rules.on(Subject::infinite),
                        "the infinite board has no whole distance map; give {target}, or count "
                        "squares with reach");
        rules.refuse_if(rules.has("count"),
                        "{count} counts the paths to one square; give {target}");
        rules.warn_if(rules.has("no_path"), "{no_path} has no effect without {target}");
    }
}

void check_tour(Rules& rules) {
    rules.exclude("exists", "longest");
    rules.exclude("exists", "format");
    rules.exclude("exists", "formula");
    rules.exclude("exists", "random");
    rules.warn_if(rules.has("format") && !rules.has("output") && !rules.prints(),
                  "{format} has no effect without {output}");
    if (!rules.on(Subject::infinite)) {
        rules.exclude("exists", "output");
        rules.exclude("exists", "moves");
        rules.refuse_if(
            rules.has("moves"),
            "{moves} is for the infinite board; drop it, or write 'infinite' for the board");
        rules.refuse_if(rules.has("exists") && rules.differs("method", "auto"),
                        Rules::apart("exists", "method"));
        rules.warn_if(rules.has("exists") && rules.has("storage"),
                      "{storage} has no effect with {exists}");
        rules.warn_if(rules.has("seed") && rules.differs("method", "auto") &&
                          rules.differs("method", "construct"),
                      "{seed} has no effect on this {method}, which makes no random choice");
        return;
    }
    for (const std::string name : {"output", "moves"}) {
        rules.needless_if(rules.has("exists") && rules.has(name), Rules::apart("exists", name));
    }
    for (const std::string name : {"end", "method", "longest", "formula", "random", "symmetric"}) {
        rules.refuse_if(
            rules.has(name),
            "{" + name + "} has no meaning for the endless path; drop it or give sizes");
    }
    rules.refuse_if(
        !rules.has("moves") && !rules.has("exists") && !rules.has("closed"),
        "a tour of the infinite board never ends; say how much of it to list, as in {moves 100}");
    rules.warn_if(rules.has("seed"), "{seed} has no effect on the endless path");
}

void check_count(Rules& rules) {
    rules.exclude("closed", "open");
    rules.refuse_if(rules.values("checkpoint") == std::vector<std::string>{""},
                    "{checkpoint} is empty; name a file");
    rules.refuse_if(!rules.has("closed") && !rules.has("open") && !rules.has("of"),
                    "count must know what to count; add {closed} or {open} for tours, or a kind, "
                    "as in {of independent-sets}");
    for (const std::string name : {"closed", "open", "start", "end", "up_to_symmetry"}) {
        rules.refuse_if(rules.has("of") && rules.has(name),
                        "{" + name + "} is for tours, and {of} counts other things; drop one");
    }
    for (const std::string name : {"by_size", "order"}) {
        rules.refuse_if(!rules.has("of") && rules.has(name),
                        "{" + name + "} is for {of}, and not for tours; drop it");
    }
    rules.refuse_if(rules.has("closed") && rules.has("end"),
                    "a closed tour has no end; drop {end}, or count with {open}");
    for (const std::string name : {"recurrence", "output", "format"}) {
        rules.refuse_if(
            !rules.has("range") && rules.has(name),
            "{" + name + "} is for a range of boards; give one such as 3x4..40, or drop it");
    }
    rules.refuse_if(rules.has("format") && !rules.has("output") && !rules.prints(),
                    "{format} is for a file; add {output}, or call the result's table()");
    rules.warn_if(rules.has("closed") && rules.has("start"),
                  "{start} has no effect on the count of closed tours, which pass every square");
}

void check_placement(Rules& rules) {
    rules.refuse_if(
        rules.has("format") && !rules.has("output"),
        "{format} is for a model; add {output FILE}, or {output -} for standard output");
    for (const std::string name : {"certificate", "checkpoint"}) {
        rules.refuse_if(rules.values(name) == std::vector<std::string>{""},
                        "{" + name + "} is empty; name a file");
    }
    if (rules.has("certificate")) {
        // The library would say so too, but only once the model is written.
        const std::string variant = to_lower(join(rules.values("variant"), ","));
        rules.refuse_if(variant == "independent" || variant == "connected",
                        "there is no certificate for " + variant +
                            " domination, only for plain and total; drop {certificate}");
        const auto is_opb = [](const std::string& path) { return format_extension(path) == "opb"; };
        rules.refuse_if(
            rules.has("format") ? rules.differs("format", "opb")
                                : !std::ranges::all_of(rules.values("output"), is_opb),
            "a {certificate} is about the model in OPB; give {output} a file that ends in .opb");
        for (const std::string name : {"certificate", "output"}) {
            rules.refuse_if(
                rules.prints() && std::ranges::any_of(rules.values(name), is_standard_output),
                "the result goes to standard output; give {" + name + "} a file");
        }
    } else if (rules.has("output")) {
        rules.exclude("output", "checkpoint");
        rules.exclude("output", "executor");
        for (const std::string name : {"count", "list"}) {
            rules.needless_if(rules.has(name), Rules::apart("output", name));
        }
        rules.warn_if(rules.has("seed"), "{seed} has no effect on a model, which is not solved");
    }
}

void check_spectrum(Rules& rules) {
    rules.exclude("largest", "smallest");
    for (const std::string name : {"monochrome", "title", "width"}) {
        rules.warn_if(rules.has(name) && !rules.has("plot"),
                      "{" + name + "} has no effect without {plot}");
    }
    for (const std::string name : {"largest", "smallest", "vectors", "exact"}) {
        rules.refuse_if(rules.on(Subject::infinite) && rules.has(name),
                        "the infinite board has a continuous spectrum; leave out {" + name +
                            "}, or give sizes");
    }
}

void check_attributes(Rules& rules) {
    const std::string names = "," + to_lower(join(rules.values("attributes"), ",")) + ",";
    rules.warn_if(
        rules.has("source") && names.find(",distance,") == std::string::npos,
        "{source} has no effect without the attribute distance; ask for that, or drop {source}");
}

void check_explore(Rules& rules) {
    rules.exclude("serve", "output");
    rules.refuse_if(rules.has("port") && !rules.has("serve"),
                    "{port} is for the server; add {serve}, or leave it out");
    rules.refuse_if(!rules.has("output") && !rules.has("serve"),
                    "explore needs {output FILE} for a page, or {serve} for an editable one");
    rules.needless_if(rules.has("window") && !rules.on(Subject::infinite),
                      "{window} is for the infinite board; leave it out");
}

}  // namespace

void warn(const Control& control, const std::string& text) {
    if (control.on_warning) {
        control.on_warning(spell_options(text, control.spelling));
    }
}

void check_files(const Request& request) {
    const Rules rules(request);
    const auto paths = [&](std::initializer_list<const char*> names) {
        std::vector<std::string> found;
        for (const char* name : names) {
            const std::vector<std::string> own = rules.values(name);
            found.insert(found.end(), own.begin(), own.end());
        }
        return found;
    };
    for (const std::string name : {"tour", "highlight"}) {
        rules.refuse_if(paths({"board", name.c_str()}) == std::vector<std::string>{"-", "-"},
                        "the board and the " + name +
                            " cannot both come from standard input; put one in a file");
    }
    rules.refuse_if(
        std::ranges::any_of(paths({"checkpoint"}), is_standard_output),
        "{checkpoint} is read back later, so it cannot be standard output; name a file");
    std::vector<std::string> outputs =
        paths({"output", "formula", "vectors", "plot", "certificate", "checkpoint"});
    const auto printed = std::count_if(outputs.begin(), outputs.end(), is_standard_output);
    rules.refuse_if(printed > 1,
                    "two outputs would share standard output; send all but one to a file");
    if (printed == 0 && request.prints) {
        outputs.emplace_back("-");
    }
    require_distinct_files(paths({"board", "tour", "highlight"}), outputs);
}

void check_options(const Request& request, const Control& control) {
    static const std::map<std::string, void (*)(Rules&)> by_command = {
        {"attribute", check_attributes},  {"count", check_count},
        {"distance", check_distance},     {"dominate", check_placement},
        {"explore", check_explore},       {"export", check_attributes},
        {"independent", check_placement}, {"render", check_attributes},
        {"spectrum", check_spectrum},     {"tour", check_tour}};
    Rules rules(request);
    rules.exclude("only", "all");
    check_board(rules);
    check_marks(rules, request.command);
    if (const auto own = by_command.find(request.command); own != by_command.end()) {
        own->second(rules);
    }
    // A refusal is one line, so the warnings have waited until there is none.
    for (const std::string& text : rules.warnings()) {
        warn(control, text);
    }
}

}  // namespace knightgraph::requests
