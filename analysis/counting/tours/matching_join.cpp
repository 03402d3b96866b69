#include "analysis/counting/tours/matching_join.hpp"

#include <algorithm>
#include <numeric>

namespace knightgraph::counting {
namespace {

using Matching = std::array<std::uint8_t, most_dense_points>;

Matching matching_of_rank(unsigned points, std::size_t rank) {
    Matching mates{};
    std::vector<std::uint8_t> remaining(points);
    std::iota(remaining.begin(), remaining.end(), 0);
    for (; points > 0; points -= 2) {
        const std::size_t slice = matching_count(points - 2);
        const auto mate = remaining.begin() + static_cast<std::ptrdiff_t>(1 + (rank / slice));
        rank %= slice;
        mates[remaining.front()] = *mate;
        mates[*mate] = remaining.front();
        remaining.erase(mate);
        remaining.erase(remaining.begin());
    }
    return mates;
}

std::size_t contracted_rank(unsigned points, Matching mates, unsigned partner) {
    if (mates[0] == partner) {
        return matching_count(points - 2);
    }
    mates[mates[0]] = mates[partner];
    mates[mates[partner]] = mates[0];
    return matching_rank(points - 2, [&](unsigned point) {
        const unsigned mate = mates[point + (point + 1 < partner ? 1 : 2)];
        return mate - (mate < partner ? 1 : 2);
    });
}

template <unsigned Points>
Uint128 count_on(const Contractions& contractions, const std::uint64_t* first,
                 const std::uint64_t* second) {
    if constexpr (Points == 4) {
        // Any two different matchings of four points make one cycle.
        return (Uint128{first[0]} * (second[1] + second[2])) +
               (Uint128{first[1]} * (second[0] + second[2])) +
               (Uint128{first[2]} * (second[0] + second[1]));
    } else {
        constexpr std::size_t count = matching_count(Points);
        constexpr std::size_t slice = matching_count(Points - 2);
        std::array<std::uint16_t, count + 1> present;
        std::size_t present_count = 0;
        for (std::size_t rank = 0; rank < count; ++rank) {
            present[present_count] = static_cast<std::uint16_t>(rank);
            present_count += second[rank] != 0 ? 1 : 0;
        }
        Uint128 total = 0;
        for (unsigned partner = 1; partner < Points; ++partner, first += slice) {
            if (std::all_of(first, first + slice,
                            [](std::uint64_t weight) { return weight == 0; })) {
                continue;
            }
            std::array<std::uint64_t, slice + 1> contracted{};
            const std::uint16_t* row = contractions.row(Points, partner);
            for (std::size_t index = 0; index < present_count; ++index) {
                contracted[row[present[index]]] += second[present[index]];
            }
            total += count_on<Points - 2>(contractions, first, contracted.data());
        }
        return total;
    }
}

}  // namespace

Contractions::Contractions(unsigned most_points) {
    for (unsigned points = 4; points <= std::min(most_points, most_dense_points); points += 2) {
        const std::size_t count = matching_count(points);
        std::vector<std::uint16_t>& table = tables_[points / 2];
        table.resize((points - 1) * count);
        for (std::size_t rank = 0; rank < count; ++rank) {
            const Matching mates = matching_of_rank(points, rank);
            for (unsigned partner = 1; partner < points; ++partner) {
                table[((partner - 1) * count) + rank] =
                    static_cast<std::uint16_t>(contracted_rank(points, mates, partner));
            }
        }
    }
}

Uint128 count_single_cycles(const Contractions& contractions, unsigned points,
                            const std::uint64_t* first, const std::uint64_t* second) {
    switch (points) {
        case 2:
            return Uint128{first[0]} * second[0];
        case 4:
            return count_on<4>(contractions, first, second);
        case 6:
            return count_on<6>(contractions, first, second);
        case 8:
            return count_on<8>(contractions, first, second);
        case 10:
            return count_on<10>(contractions, first, second);
        default:
            return count_on<most_dense_points>(contractions, first, second);
    }
}

}  // namespace knightgraph::counting
