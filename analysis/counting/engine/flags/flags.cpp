#include "analysis/counting/engine/flags/flags.hpp"

#include <bit>
#include <utility>

namespace knightgraph::counting {

FlagSet Flags::operator[](const FlagName& name) {
    if (const FlagSet flag = find(name); flag.any()) {
        return flag;
    }
    std::size_t bit = 0;
    for (std::size_t word = 0; word < lent_.words.size() && bit == 64 * word; ++word) {
        bit += static_cast<std::size_t>(std::countr_one(lent_.words[word]));
    }
    if (bit == most_flags) {
        throw Exhausted{};
    }
    bits_[name] = bit;
    width_ = std::max(width_, bit + 1);
    lent_ |= FlagSet::only(bit);
    return FlagSet::only(bit);
}

FlagSet Flags::find(const FlagName& name) const {
    const auto found = bits_.find(name);
    return found == bits_.end() ? FlagSet{} : FlagSet::only(found->second);
}

void Flags::release(const FlagName& name) {
    released_ |= find(name);
    bits_.erase(name);
}

FlagSet Flags::end_step() {
    lent_ = lent_ - released_;
    return std::exchange(released_, {});
}

}  // namespace knightgraph::counting
