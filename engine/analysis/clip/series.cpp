#include "engine/analysis/clip/series.h"

#include <array>
#include <numeric>

namespace throng::clips {
namespace {

constexpr int kBand = 4;
constexpr int kFitRounds = 10;
/// The cost of moving where the curve is held, against 1 for missing a value by as much.
constexpr double kHoldCost = 1e7;

/// Row r of a symmetric band matrix holds the entries (r, r), (r, r - 1) and so on.
using BandMatrix = std::vector<std::array<double, kBand>>;

/// Adds the cost of the squared difference with these taps, which starts at row `first`.
void add_difference_cost(BandMatrix& matrix, int first, std::span<const double> taps, double cost) {
    for (std::size_t row = 0; row < taps.size(); ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            matrix[first + row][row - column] += cost * taps[row] * taps[column];
        }
    }
}

/// Cholesky's factorisation, in place.
void factorise(BandMatrix& matrix) {
    for (int row = 0; row < std::ssize(matrix); ++row) {
        const int first = std::max(row - kBand + 1, 0);
        for (int column = first; column <= row; ++column) {
            double sum = matrix[row][row - column];
            for (int inner = first; inner < column; ++inner) {
                sum -= matrix[row][row - inner] * matrix[column][column - inner];
            }
            matrix[row][row - column] = column == row ? std::sqrt(sum) : sum / matrix[column][0];
        }
    }
}

void solve(const BandMatrix& factor, std::vector<double>& values) {
    const int count = static_cast<int>(values.size());
    for (int row = 0; row < count; ++row) {
        for (int away = 1; away < kBand && away <= row; ++away) {
            values[row] -= factor[row][away] * values[row - away];
        }
        values[row] /= factor[row][0];
    }
    for (int row = count - 1; row >= 0; --row) {
        for (int away = 1; away < kBand && row + away < count; ++away) {
            values[row] -= factor[row + away][away] * values[row + away];
        }
        values[row] /= factor[row][0];
    }
}

BandMatrix roughness_costs(const Flags& held, const CurveFit& fit) {
    static constexpr std::array kFirst{-1.0, 1.0};
    static constexpr std::array kSecond{1.0, -2.0, 1.0};
    static constexpr std::array kThird{-1.0, 3.0, -3.0, 1.0};
    const auto taps = fit.order == 2 ? std::span<const double>(kSecond) : std::span<const double>(kThird);
    const double stiffness = std::pow(2 * std::numbers::pi * fit.cutoff, -2 * fit.order);
    BandMatrix matrix(held.size());
    for (int at = 0; at + 1 < std::ssize(held); ++at) {
        if (at + fit.order < std::ssize(held)) {
            add_difference_cost(matrix, at, taps, stiffness);
        }
        if (held[at] && held[at + 1]) {
            add_difference_cost(matrix, at, kFirst, kHoldCost);
        }
    }
    return matrix;
}

/// Whittaker's smoother: the least sum of the roughness costs and the weighted squared misses.
std::vector<Vec2> least_cost_curve(const std::vector<Vec2>& values, const std::vector<float>& weights,
                                   BandMatrix matrix) {
    for (std::size_t at = 0; at < values.size(); ++at) {
        matrix[at][0] += weights[at];
    }
    factorise(matrix);
    std::vector<Vec2> curve(values.size());
    std::vector<double> column(values.size());
    for (const auto axis : {&Vec2::x, &Vec2::z}) {
        const double origin = values[0].*axis;
        for (std::size_t at = 0; at < values.size(); ++at) {
            column[at] = (values[at].*axis - origin) * weights[at];
        }
        solve(matrix, column);
        for (std::size_t at = 0; at < values.size(); ++at) {
            curve[at].*axis = static_cast<float>(column[at] + origin);
        }
    }
    return curve;
}

}  // namespace

std::vector<Run> runs_of(const Flags& flags) {
    std::vector<Run> runs;
    for (int at = 0; at < std::ssize(flags); ++at) {
        if (!flags[at]) {
            continue;
        }
        if (at == 0 || !flags[at - 1]) {
            runs.push_back({at, at});
        }
        runs.back().last = at;
    }
    return runs;
}

void mark(Flags& flags, Run run, bool value) {
    for (int at = std::max(run.first, 0); at <= run.last && at < std::ssize(flags); ++at) {
        flags[at] = value;
    }
}

std::vector<float> where(const std::vector<float>& values, const Flags& flags) {
    std::vector<float> flagged;
    for (std::size_t at = 0; at < values.size(); ++at) {
        if (flags[at]) {
            flagged.push_back(values[at]);
        }
    }
    return flagged;
}

float mean(std::span<const float> values) {
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    return values.empty() ? 0 : static_cast<float>(sum / static_cast<double>(values.size()));
}

std::vector<Vec2> fit_curve(const std::vector<Vec2>& values, const Flags& held, const CurveFit& fit) {
    const BandMatrix roughness = roughness_costs(held, fit);
    std::vector<float> weights(values.size(), 1);
    std::vector<Vec2> curve;
    bool strays = true;
    for (int round = 0; round < kFitRounds && strays; ++round) {
        curve = least_cost_curve(values, weights, roughness);
        strays = false;
        for (std::size_t at = 0; at < values.size(); ++at) {
            const float miss = length(curve[at] - values[at]) / fit.slack;
            if (miss > 1 && !held[at]) {
                weights[at] *= std::min(square(miss), 4.0F);
                strays = true;
            }
        }
    }
    return curve;
}

}  // namespace throng::clips
