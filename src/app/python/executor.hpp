#pragma once

// Lets proofs and counts hand their tasks to a Python executor.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <knightgraph/placement.hpp>

#include "src/app/python/binding.hpp"

namespace knightgraph::python {

using RoundRunner = std::optional<nb::callable>;

/// `run(tasks, should_stop)` is called on the thread of the work, and must outlive it.
inline SubproblemExecutor subproblem_executor(const RoundRunner& run) {
    if (!run) {
        return {};
    }
    return [&run](const std::vector<std::string>& tasks, const std::function<bool()>& should_stop) {
        const nb::gil_scoped_acquire held;
        nb::list given;
        for (const std::string& task : tasks) {
            given.append(nb::bytes(task.data(), task.size()));
        }
        std::vector<std::string> results;
        for (const nb::handle result :
             (*run)(given, nb::cpp_function([&] { return should_stop(); }))) {
            const auto bytes = nb::cast<nb::bytes>(result);
            results.emplace_back(bytes.c_str(), bytes.size());
        }
        return results;
    };
}

/// Defines a function from bytes to bytes that runs without the GIL.
template <typename Run>
void def_task(nb::module_& module, const char* name, Run run) {
    module.def(name, [run](const nb::bytes& task) {
        const std::string_view bytes(task.c_str(), task.size());
        const std::string result = [&] {
            const nb::gil_scoped_release released;
            return run(bytes);
        }();
        return nb::bytes(result.data(), result.size());
    });
}

}  // namespace knightgraph::python
