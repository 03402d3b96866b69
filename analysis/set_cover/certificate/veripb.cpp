// Each part's evidence becomes one inequality, "this many of its columns at least". Their sum is
// the lower bound, and the cover itself, in the last lines, is the upper bound.
//
// A tree assumes a lighter cover, under a new variable. Prices become a sum of rows and of that
// assumption (`pol`), and a closed branch becomes the clause that its choices cannot all be made,
// which follows by unit propagation (`rup`).
//
// To use a symmetry, a branch begins by supposing that a cover which holds an image of its choices
// holds those choices too (`red`). That is allowed while the symmetries keep all else that is
// known, or make it true; so at the top of the tree every image of a closed branch is stated, and
// prices are forgotten when their branch closes.
#include "analysis/set_cover/certificate/veripb.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/set_cover/branch_and_bound/tree_log.hpp"
#include "analysis/set_cover/model/decomposition.hpp"

namespace knightgraph::set_cover {
namespace {

/// A constraint by its number: those of the model come first, from 1.
using ConstraintId = std::uint64_t;

class ProofFile {
public:
    ProofFile(Output& output, Index rows) : out(output), last_(rows) {
        out << "pseudo-Boolean proof version 3.0\nf " << rows << ";\n";
    }

    /// Ends a line that derives a constraint.
    ConstraintId derived() {
        out << ";\n";
        return ++last_;
    }
    [[nodiscard]] ConstraintId next() const { return last_ + 1; }
    void forget(ConstraintId first, ConstraintId end) {
        if (first < end) {
            out << "del range " << first << ' ' << end << ";\n";
        }
    }

    void begin_conclusion() { out << "output NONE;\nconclusion BOUNDS "; }
    void end() { out << ";\nend pseudo-Boolean proof;\n"; }

    Output& out;

private:
    ConstraintId last_;
};

/// A `pol` line that adds up its terms in pairs, so that a long one is not quadratic to check.
class ProofSum {
public:
    explicit ProofSum(ProofFile& proof) : out_(proof.out) { out_ << "pol"; }

    void add(ConstraintId constraint, Weight factor = 1) {
        out_ << ' ' << constraint;
        if (factor != 1) {
            out_ << ' ' << factor << " *";
        }
        combine(std::countr_zero(++terms_));
    }
    void close() { combine(std::popcount(terms_) - 1); }

private:
    void combine(int times) {
        for (; times > 0; --times) {
            out_ << " +";
        }
    }

    Output& out_;
    std::uint64_t terms_ = 0;
};

class PartProof {
public:
    PartProof(ProofFile& proof, const Decomposition& parts, Index part, const Evidence& evidence)
        : proof_(proof),
          out_(proof.out),
          extracted_(parts.extract(part)),
          part_(*extracted_),
          columns_(parts.columns(part)),
          evidence_(evidence),
          steps_(evidence.steps),
          rows_(parts.rows(part)) {}

    ConstraintId write() {
        if (evidence_.kind == Evidence::Kind::prices) {
            return write_price_bound();
        }
        return evidence_.kind == Evidence::Kind::cuts ? write_cuts() : write_refutation();
    }

private:
    /// A branch that is not yet closed.
    struct OpenBranch {
        ConstraintId first = 0;
        std::size_t depth = 0;          ///< the length of the path before its choice
        std::vector<Selection> images;  ///< of its choices, which are the first
    };

    [[nodiscard]] Index variable(Index column) const { return columns_[column] + 1; }
    [[nodiscard]] ConstraintId constraint(Row row) const { return index_of(rows_[row]) + 1; }

    template <class Columns>
    void write_terms(const Columns& columns, Weight factor, std::string_view sign) {
        for (const Index column : columns) {
            out_ << ' ' << factor << sign << variable(column);
        }
    }

    /// Ends a sum with the priced rows that come next, and returns what each column pays.
    std::vector<Weight> add_prices(ProofSum& sum) {
        std::vector<Weight> loads(part_.columns());
        for (std::uint64_t passed = 0, distance = steps_.get(); distance != 0;
             distance = steps_.get()) {
            passed += distance;
            const Row row{static_cast<Index>(passed - 1)};
            const auto price = static_cast<Weight>(steps_.get());
            sum.add(constraint(row), price);
            for (const Index column : part_.columns_of(row)) {
                loads[column] += price;
            }
        }
        sum.close();
        return loads;
    }

    ConstraintId write_price_bound() {
        const auto unit = static_cast<Weight>(steps_.get());
        ProofSum sum(proof_);
        const std::vector<Weight> loads = add_prices(sum);
        for (Index column = 0; column < part_.columns(); ++column) {
            if (loads[column] > unit) {
                out_ << " ~x" << variable(column) << ' ' << loads[column] - unit << " * +";
            }
        }
        out_ << ' ' << unit << " d";
        return proof_.derived();
    }

    ConstraintId write_cuts() {
        for (ConstraintId oldest = proof_.next(); !steps_.at_end();) {
            ProofSum sum(proof_);
            sum.add(constraint(Row{static_cast<Index>(steps_.get())}));
            const std::uint64_t earlier = steps_.get();
            for (std::uint64_t cut = 0; cut < earlier; ++cut) {
                sum.add(proof_.next() - steps_.get());
            }
            sum.close();
            if (earlier > 1) {
                out_ << ' ' << earlier << " d";
            }
            proof_.derived();
            const ConstraintId first = std::exchange(oldest, oldest + steps_.get());
            proof_.forget(first, oldest);
        }
        return proof_.next() - 1;
    }

    /// Supposes a lighter cover where y is true, and shows that y is false.
    ConstraintId write_refutation() {
        const auto all = boost::irange(part_.columns());
        const Weight empty = part_.columns() - evidence_.bound + 1;
        out_ << "red " << empty << " ~y" << variable(0);
        write_terms(all, 1, " ~x");
        out_ << " >= " << empty << " : y" << variable(0) << " 0";
        const ConstraintId lighter = proof_.derived();
        out_ << "red " << evidence_.bound << " y" << variable(0);
        write_terms(all, 1, " x");
        out_ << " >= " << evidence_.bound << " : y" << variable(0) << " 1";
        const ConstraintId otherwise = proof_.derived();

        if (evidence_.kind == Evidence::Kind::tree) {
            write_tree(lighter);
        } else {
            write_lines(lighter);
        }
        out_ << "pol " << proof_.next() - 1 << ' ' << evidence_.bound << " * " << otherwise << " +";
        const ConstraintId bound = proof_.derived();
        proof_.forget(lighter, otherwise + 1);
        proof_.forget(bound - 1, bound);
        return bound;
    }

    void write_tree(ConstraintId lighter) {
        branches_.push_back({proof_.next(), 0, {Selection{}}});
        std::uint64_t nodes = 1;
        while (!steps_.at_end()) {
            const std::uint64_t step = steps_.get();
            if (step == static_cast<std::uint64_t>(TreeStep::close)) {
                close_branch();
            } else if (step == static_cast<std::uint64_t>(TreeStep::prices)) {
                ProofSum sum(proof_);
                sum.add(lighter, static_cast<Weight>(steps_.get()));
                add_prices(sum);
                proof_.derived();
            } else {
                open_branch(static_cast<Index>(step - static_cast<Index>(TreeStep::choose)));
                nodes += 2;
            }
        }
        assert(branches_.empty());
        out_ << "% a tree of " << nodes << " nodes\n";
    }

    /// Each line has one of its own columns in a lighter cover, and there are too many lines.
    void write_lines(ConstraintId lighter) {
        const ConstraintId first = proof_.next();
        while (!steps_.at_end()) {
            ProofSum line(proof_);
            line.add(lighter, static_cast<Weight>(steps_.get()));
            const std::vector<Weight> loads = add_prices(line);
            for (Index column = 0; column < part_.columns(); ++column) {
                if (loads[column] == 0) {
                    out_ << " x" << variable(column) << " +";
                }
            }
            out_ << ' ' << std::max(part_.rows(), part_.columns()) << " d";
            proof_.derived();
        }
        ProofSum sum(proof_);
        sum.add(lighter);
        for (ConstraintId line = first; line < proof_.next(); ++line) {
            sum.add(line);
        }
        sum.close();
        proof_.derived();
        out_ << "rup 1 ~y" << variable(0) << " >= 1";
        proof_.forget(first, proof_.derived());
    }

    void open_branch(Index column) {
        Selection chosen = branches_.back().images.front();
        chosen.insert(std::ranges::upper_bound(chosen, column), column);
        OpenBranch branch{proof_.next(), path_.size(), {chosen}};
        if (symmetric_nodes(part_, path_) > path_.size()) {
            for (const Permutation& symmetry : part_.symmetries) {
                Selection image;
                for (const Index member : chosen) {
                    image.push_back(symmetry[member]);
                }
                std::ranges::sort(image);
                if (std::ranges::find(branch.images, image) == branch.images.end()) {
                    suppose(chosen, image, symmetry);
                    branch.images.push_back(std::move(image));
                }
            }
        }
        branches_.push_back(std::move(branch));
        path_.push_back({column, true});
    }

    void suppose(const Selection& chosen, const Selection& image, const Permutation& symmetry) {
        Selection others;
        std::ranges::set_difference(chosen, image, std::back_inserter(others));
        out_ << "red";
        write_terms(others, 1, " x");
        write_terms(image, std::ssize(others), " ~x");
        out_ << " >= " << others.size() << " :";
        for (Index column = 0; column < symmetry.size(); ++column) {
            if (symmetry[column] != column) {
                out_ << " x" << variable(column) << " x" << variable(symmetry[column]);
            }
        }
        proof_.derived();
    }

    void close_branch() {
        const OpenBranch branch = std::move(branches_.back());
        branches_.pop_back();
        const ConstraintId end = proof_.next();
        for (const Selection& image : branch.images) {
            out_ << "rup 1 ~y" << variable(0);
            write_terms(image, 1, " ~x");
            out_ << " >= 1";
            proof_.derived();
        }
        proof_.forget(branch.first, end);
        if (!branches_.empty()) {
            path_.resize(branch.depth + 1);
            path_.back().chosen = false;
        }
    }

    ProofFile& proof_;
    Output& out_;
    std::shared_ptr<const Problem> extracted_;
    const Problem& part_;
    std::span<const Index> columns_;
    const Evidence& evidence_;
    StepReader steps_;
    ByRow<Row> rows_;  ///< of the whole problem
    std::vector<OpenBranch> branches_;
    Decisions path_;
};

/// Derives the sum of the parts' bounds, and returns that constraint.
ConstraintId write_parts(ProofFile& proof, const Problem& problem, const Journal& journal) {
    Budget unlimited({});
    const Decomposition parts(problem, unlimited);
    std::vector<ConstraintId> bounds;
    for (Index part = 0; part < journal.parts.size(); ++part) {
        if (const Evidence& evidence = journal.parts[part].evidence; evidence.bound > 0) {
            bounds.push_back(PartProof(proof, parts, part, evidence).write());
        }
    }
    ProofSum sum(proof);
    for (const ConstraintId bound : bounds) {
        sum.add(bound);
    }
    sum.close();
    return proof.derived();
}

ConstraintId write_counting_bound(ProofFile& proof, const CoverOutline& outline) {
    ProofSum sum(proof);
    for (ConstraintId row = 1; row <= outline.size; ++row) {
        sum.add(row);
    }
    sum.close();
    proof.out << ' ' << outline.most_rows << " d";
    return proof.derived();
}

}  // namespace

Weight write_bounds_proof(Output& output, const CoverOutline& outline, const Problem* problem,
                          const Journal& journal) {
    Weight searched = 0;
    for (const PartRecord& part : journal.parts) {
        searched += problem != nullptr ? part.evidence.bound : 0;
    }
    const Weight counted = outline.counting_bound();
    ProofFile proof(output, outline.size);
    const ConstraintId bound = problem != nullptr && searched > counted
                                   ? write_parts(proof, *problem, journal)
                                   : write_counting_bound(proof, outline);
    proof.begin_conclusion();
    output << std::max(searched, counted) << " : " << bound << ' ';
    if (outline.cover) {
        std::vector<bool> chosen(outline.size);
        for (const Index column : *outline.cover) {
            chosen[column] = true;
        }
        output << outline.cover->size() << " :";
        for (Index column = 0; column < outline.size; ++column) {
            output << (chosen[column] ? " x" : " ~x") << column + 1;
        }
    } else {
        output << "INF";
    }
    proof.end();
    return std::max(searched, counted);
}

void write_infeasibility_proof(Output& output, Index rows, Row empty) {
    ProofFile proof(output, rows);
    proof.begin_conclusion();
    output << "INF : " << index_of(empty) + 1 << " INF";
    proof.end();
}

}  // namespace knightgraph::set_cover
