#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace knightgraph {

/// A view of a NumPy array file of numbers or truth values, in either byte order and layout.
class NpyArray {
public:
    static constexpr std::string_view magic = "\x93NUMPY";

    /// Throws `InputError`, which calls the file `what` ("the tour"), if it is damaged.
    NpyArray(std::string_view bytes, std::string_view what);

    [[nodiscard]] const std::vector<std::int64_t>& shape() const { return shape_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    /// An entry, counting in row-major order.
    [[nodiscard]] double operator[](std::size_t index) const;
    /// The same, but throws `InputError` unless it is a whole number.
    [[nodiscard]] std::int64_t whole(std::size_t index) const;

private:
    [[noreturn]] void reject(std::string_view problem) const;

    std::string what_;
    std::string_view type_;  ///< Such as "<i8".
    std::string_view data_;
    std::vector<std::int64_t> shape_;
    std::size_t size_ = 1;
    std::size_t width_ = 1;
    bool fortran_order_ = false;
};

}  // namespace knightgraph
