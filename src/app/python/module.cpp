#include <atomic>
#include <future>
#include <mutex>
#include <utility>

#include <nanobind/stl/map.h>

#include <knightgraph/text.hpp>
#include <knightgraph/version.hpp>

#include "src/app/python/binding.hpp"
#include "src/app/requests/request.hpp"

namespace knightgraph::python {
namespace {

/// Python's `OptionSpelling`: time_limit, method='auto', largest=K.
std::string keyword_for(std::string_view name, std::string_view value) {
    if (name == "no_path") {
        return "path=False";
    }
    if (value.empty()) {
        return std::string(name);
    }
    const bool is_word = value == "-" || (value.front() >= 'a' && value.front() <= 'z');
    return std::string(name) + '=' + (is_word ? quote(value) : std::string(value));
}

/// A message may quote bytes of a file that are no UTF-8.
nb::object to_text(const std::string& message) {
    return nb::steal(
        PyUnicode_DecodeUTF8(message.data(), static_cast<Py_ssize_t>(message.size()), "replace"));
}

void issue_warning(const std::string& message) {
    const nb::gil_scoped_acquire held;
    nb::module_::import_("knightgraph.errors").attr("_warn")(to_text(message));
}

void check_request(const std::string& command, const std::string& subject,
                   const std::map<std::string, std::vector<std::string>>& options) {
    const auto kind = choose(subject, {"sizes", "infinite", "mask", "graph_file"}, "subject");
    const requests::Request request{command, static_cast<requests::Subject>(kind), options, true};
    requests::check_files(request);
    requests::check_options(request, no_limits());
}

void raise(const char* type, const Error& error) {
    const nb::object kind = nb::module_::import_("knightgraph.errors").attr(type);
    const nb::object raised = kind(to_text(error.message(keyword_for)));
    raised.attr("options") = nb::tuple(nb::cast(error.options()));
    PyErr_SetObject(kind.ptr(), raised.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        raise("InputError", error);
    } catch (const TooLargeError& error) {
        raise("TooLargeError", error);
    } catch (const FileError& error) {
        raise("FileError", error);
    } catch (const StoppedError& error) {
        raise("StoppedError", error);
    } catch (const Error& error) {
        raise("Error", error);
    }
}

Control make_limits(std::optional<double> seconds, std::optional<std::uint64_t> bytes,
                    unsigned threads, const std::optional<nb::callable>& progress) {
    Control limits = no_limits();
    limits.memory_limit = bytes;
    limits.threads = threads;
    if (progress) {
        limits.on_progress = [show = *progress](const Progress& now) {
            show(now.task, now.fraction, now.lower, now.upper);
        };
    }
    if (seconds) {
        limits.time_limit = std::chrono::duration<double>(*seconds);
    }
    return limits;
}

}  // namespace

Control no_limits() { return {.on_warning = issue_warning, .spelling = keyword_for}; }

void run_interruptibly(Control limits, const std::function<void(const Control&)>& work) {
    std::atomic<bool> interrupted = false;
    limits.should_stop = [&] { return interrupted.load(); };
    // Python's callback runs on this thread, and is given the latest that the work has reported.
    const auto show = std::exchange(limits.on_progress, nullptr);
    std::mutex mutex;
    std::optional<Progress> latest;
    if (show) {
        limits.on_progress = [&](const Progress& now) {
            const std::scoped_lock lock(mutex);
            latest = now;
        };
    }
    const auto take_latest = [&] {
        const std::scoped_lock lock(mutex);
        return std::exchange(latest, std::nullopt);
    };
    std::future<void> outcome = std::async(std::launch::async, [&] { work(limits); });
    const auto finishes_soon = [&] {
        const nb::gil_scoped_release released;
        return outcome.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    };
    try {
        for (bool finished = false; !finished;) {
            finished = finishes_soon();
            if (PyErr_CheckSignals() != 0) {
                throw nb::python_error();
            }
            if (const std::optional<Progress> now = take_latest()) {
                show(*now);
            }
        }
    } catch (...) {
        interrupted = true;
        const nb::gil_scoped_release released;
        outcome.wait();
        throw;
    }
    outcome.get();
}

}  // namespace knightgraph::python

// NOLINTNEXTLINE(performance-unnecessary-value-param): the macro fixes the signature.
NB_MODULE(_core, module) {
    namespace python = knightgraph::python;
    nanobind::register_exception_translator(python::translate);
    module.attr("version") = knightgraph::version();
    const nanobind::class_<knightgraph::Control> limits(module, "Limits");
    module.def("limits", python::make_limits);
    module.def("check_request", python::check_request);
    python::bind_model(module);
    python::bind_graph(module);
    python::bind_kernels(module);
    python::bind_analyses(module);
    python::bind_searches(module);
    python::bind_counts(module);
    python::bind_files(module);
}
