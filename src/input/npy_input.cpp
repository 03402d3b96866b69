#include "src/input/npy_input.hpp"

#include <bit>
#include <cmath>
#include <numeric>

#include "src/input/rows.hpp"

namespace knightgraph {
namespace {

std::uint64_t unsigned_of(std::string_view bytes, bool big_endian) {
    const auto add = [](std::uint64_t high, unsigned char low) { return (high << 8U) | low; };
    return big_endian ? std::accumulate(bytes.begin(), bytes.end(), std::uint64_t{0}, add)
                      : std::accumulate(bytes.rbegin(), bytes.rend(), std::uint64_t{0}, add);
}

}  // namespace

NpyArray::NpyArray(std::string_view bytes, std::string_view what) : what_(what) {
    const std::size_t length_at = magic.size() + 2;
    const std::size_t length_bytes = bytes.size() > length_at && bytes[magic.size()] == 1 ? 2 : 4;
    if (!bytes.starts_with(magic) || bytes.size() < length_at + length_bytes) {
        reject(bytes.starts_with(magic) ? "is cut short" : "is no .npy file");
    }
    const std::string_view header = bytes.substr(
        length_at + length_bytes, unsigned_of(bytes.substr(length_at, length_bytes), false));
    data_ = bytes.substr(length_at + length_bytes + header.size());
    const auto value_of = [&](std::string_view key, char open, char close) {
        const std::size_t at = header.find(key);
        const std::size_t first = at < header.size() ? header.find(open, at + key.size()) : at;
        const std::size_t last = first < header.size() ? header.find(close, first + 1) : first;
        if (last >= header.size()) {
            reject("has a damaged header");
        }
        return header.substr(first + 1, last - first - 1);
    };
    type_ = value_of("'descr'", '\'', '\'');
    if (type_.size() != 3 ||
        !rows::is_listed(type_.substr(1), " b1 i1 i2 i4 i8 u1 u2 u4 u8 f4 f8 ")) {
        reject(fmt::format("has the type {}", quote(type_)));
    }
    width_ = static_cast<std::size_t>(type_[2] - '0');
    fortran_order_ = trim(value_of("'fortran_order'", ':', ',')) == "True";
    for (const std::string_view part : split(value_of("'shape'", '(', ')'), ", L")) {
        const std::int64_t length = parse_integer(part).value_or(-1);
        if (length < 0 ||
            (size_ > 0 && static_cast<std::size_t>(length) > data_.size() / width_ / size_)) {
            reject("is cut short");
        }
        shape_.push_back(length);
        size_ *= static_cast<std::size_t>(length);
    }
    if (shape_.empty()) {
        reject("holds no array");
    }
}

double NpyArray::operator[](std::size_t index) const {
    std::size_t place = fortran_order_ ? 0 : index;
    for (std::size_t axis = fortran_order_ ? shape_.size() : 0; axis > 0; --axis) {
        const auto length = static_cast<std::size_t>(shape_[axis - 1]);
        place = (place * length) + (index % length);
        index /= length;
    }
    const std::uint64_t bits = unsigned_of(data_.substr(place * width_, width_), type_[0] == '>');
    if (type_[1] == 'f') {
        return width_ == 8 ? std::bit_cast<double>(bits)
                           : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
    }
    const std::size_t spare_bits = 64 - (8 * width_);
    return type_[1] == 'i'
               ? static_cast<double>(static_cast<std::int64_t>(bits << spare_bits) >> spare_bits)
               : static_cast<double>(bits);
}

std::int64_t NpyArray::whole(std::size_t index) const {
    const double value = (*this)[index];
    if (value != std::floor(value) || std::abs(value) > 1e18) {
        reject(fmt::format("holds {}", value));
    }
    return static_cast<std::int64_t>(value);
}

void NpyArray::reject(std::string_view problem) const {
    rows::refuse("{} {}; save an array of whole numbers with numpy.save", what_, problem);
}

}  // namespace knightgraph
