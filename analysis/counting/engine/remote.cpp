#include "analysis/counting/engine/remote.hpp"

#include <string_view>

#include <fmt/format.h>

#include <knightgraph/version.hpp>

namespace knightgraph::counting {
namespace {

std::uint64_t task_signature() { return Fingerprint().add("count task").add(version()).value(); }

}  // namespace

void run_remotely(Resources& resources, TaskKind kind, std::size_t tasks, const TaskWriter& write,
                  const std::function<void(PayloadReader&)>& read) {
    Budget& budget = resources.budget;
    MemoryShare memory(resources);
    std::vector<std::string> sent;
    sent.reserve(tasks);
    for (std::size_t task = 0; task < tasks; ++task) {
        StringOutput output;
        PayloadWriter writer(output);
        writer.put(task_signature());
        writer.put(kind);
        write(task, writer);
        sent.push_back(output.take());
        // The executor has a copy, and a result is about as long.
        memory.claim(3 * sent.back().size());
        budget.check(sent.back().size());
    }
    std::vector<std::string> results = resources.executor(sent, [&] { return budget.exhausted(); });
    budget.check();
    if (results.size() != tasks || std::ranges::find(results, "") != results.end()) {
        throw InputError(
            fmt::format("{} must return the result of each task", mention("executor")));
    }
    sent.clear();
    for (std::string& result : results) {
        const std::string bytes = std::move(result);
        PayloadReader reader(bytes);
        read(reader);
    }
}

TaskKind open_task(PayloadReader& task) {
    if (task.bytes_left() <= sizeof(std::uint64_t) ||
        task.get<std::uint64_t>() != task_signature()) {
        throw InputError(fmt::format(
            "this is no task of a count by knightgraph {}; install one version on every worker",
            version()));
    }
    return task.get<TaskKind>();
}

}  // namespace knightgraph::counting
