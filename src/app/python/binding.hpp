#pragma once

// The private module knightgraph._core. The Python package beside it gives it its public face.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <knightgraph/attributes.hpp>
#include <knightgraph/record.hpp>

namespace knightgraph::python {

namespace nb = nanobind;

/// Lists of squares and of numbers become NumPy arrays; those of numbers share their memory.
[[nodiscard]] nb::object to_python(const Value& value);
[[nodiscard]] nb::object to_python(Attribute::Column column);

/// A `Control` that only passes warnings on to Python.
[[nodiscard]] Control no_limits();

/// Runs `work` on another thread without the GIL, while this one watches for Ctrl-C and passes
/// progress on.
void run_interruptibly(Control limits, const std::function<void(const Control&)>& work);

/// `run_interruptibly` for work with a result.
template <typename Work>
[[nodiscard]] auto computed(const Control& limits, Work work) {
    std::optional<decltype(work(limits))> result;
    run_interruptibly(limits, [&](const Control& control) { result.emplace(work(control)); });
    return std::move(*result);
}

/// `computed`, converted for Python.
template <typename Work>
[[nodiscard]] nb::object answer(const Control& limits, Work work) {
    return to_python(Value(computed(limits, work)));
}

/// Writes a whole file or none, by `write(output, control)`.
template <typename Write>
void write_file(const std::string& path, const Control& limits, Write write) {
    run_interruptibly(limits, [&](const Control& control) {
        FileOutput output(path, control);
        write(output, control);
        output.commit();
    });
}

/// A file that may be wanted. It is opened before the work, so that a bad path fails at once.
class OptionalFile {
public:
    OptionalFile(const std::optional<std::string>& path, const Control& control) {
        if (path) {
            file_.emplace(*path, control);
        }
    }

    /// Writes the bytes if the file is wanted, and hands them back.
    std::string save(std::string bytes) {
        if (file_) {
            *file_ << bytes;
            file_->commit();
        }
        return bytes;
    }

private:
    std::optional<FileOutput> file_;
};

void bind_model(nb::module_& module);
void bind_graph(nb::module_& module);
void bind_kernels(nb::module_& module);
void bind_analyses(nb::module_& module);
void bind_searches(nb::module_& module);
void bind_counts(nb::module_& module);
void bind_files(nb::module_& module);

}  // namespace knightgraph::python
