#include "engine/matching/search/grid.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <cmath>

namespace throng {
namespace {

/// Any orthogonal axes give right answers, so a sample is enough to find good ones.
constexpr std::size_t kSampledRows = 8192;
/// Keeps costs that underflow a float far below one step of the grid.
constexpr double kMaxScale = 1e12;
/// On each axis of a query: half a step of rounding, and 66 float roundings of a sum below kQueryRadius.
constexpr double kQueryAxisError = 0.5 + 0.09;
/// For the roundings of `pose_cost`, of the axes and of the search's own arithmetic, each below 0.1 step.
constexpr double kFloatError = 0.5;

using Point = std::array<double, kMaxFeatures>;

std::vector<GridRow> finite_rows(const FeatureTable& table) {
    std::vector<GridRow> rows;
    rows.reserve(table.tags.size());
    for (int pose = 0; pose < table.rows(); ++pose) {
        const std::span<const float> row = table.row(pose);
        if (std::all_of(row.begin(), row.end(), [](float value) { return std::isfinite(value); })) {
            rows.push_back({.pose = pose});
        }
    }
    return rows;
}

std::vector<float> mean_row(const FeatureTable& table, const std::vector<GridRow>& rows) {
    Point mean{};
    for (const GridRow& row : rows) {
        const auto values = table.row(row.pose);
        for (int feature = 0; feature < table.dimensions; ++feature) {
            mean[feature] += values[feature] / static_cast<double>(rows.size());
        }
    }
    return {mean.begin(), mean.begin() + table.dimensions};
}

Point centred(std::span<const float> row, const std::vector<float>& centre) {
    Point point{};
    for (std::size_t feature = 0; feature < row.size(); ++feature) {
        point[feature] = static_cast<double>(row[feature]) - centre[feature];
    }
    return point;
}

double radius(const FeatureTable& table, const std::vector<GridRow>& rows, const std::vector<float>& centre) {
    double most = 0;
    for (const GridRow& row : rows) {
        const Point point = centred(table.row(row.pose), centre);
        double squared = 0;
        for (int feature = 0; feature < table.dimensions; ++feature) {
            squared += point[feature] * point[feature];
        }
        most = std::max(most, squared);
    }
    return std::sqrt(most);
}

/// As `Grid::axes`.
std::vector<float> principal_axes(const FeatureTable& table, const std::vector<GridRow>& rows,
                                  const Grid& grid) {
    const int size = table.dimensions;
    Eigen::MatrixXd scatter = Eigen::MatrixXd::Zero(size, size);
    for (std::size_t index = 0; index < rows.size(); index += 1 + rows.size() / kSampledRows) {
        const Point point = centred(table.row(rows[index].pose), grid.centre);
        for (int column = 0; column < size; ++column) {
            for (int line = column; line < size; ++line) {
                scatter(line, column) += point[line] * point[column];
            }
        }
    }
    // The solver's vectors are a product of rotations, so they are orthogonal even if it does not converge.
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(scatter);
    std::vector<float> axes(static_cast<std::size_t>(size) * kMaxFeatures);
    for (int feature = 0; feature < size; ++feature) {
        for (int axis = 0; axis < size; ++axis) {
            axes[feature * kMaxFeatures + axis] =
                static_cast<float>(solver.eigenvectors()(feature, size - 1 - axis) * grid.scale);
        }
    }
    return axes;
}

/// Rounds a row to the grid, and returns how far that moved it.
double round_row(const FeatureTable& table, const Grid& grid, GridRow& row) {
    const Point point = centred(table.row(row.pose), grid.centre);
    double moved = 0;
    constexpr int kAtOnce = 8;
    for (int first = 0; first < table.dimensions; first += kAtOnce) {
        std::array<double, kAtOnce> exact{};
        for (int feature = 0; feature < table.dimensions; ++feature) {
            for (int lane = 0; lane < kAtOnce; ++lane) {
                exact[lane] += point[feature] * grid.axes[feature * kMaxFeatures + first + lane];
            }
        }
        for (int lane = 0; lane < kAtOnce; ++lane) {
            const auto rounded = static_cast<std::int16_t>(exact[lane] + std::copysign(0.5, exact[lane]));
            row.point[first + lane] = rounded;
            moved += (exact[lane] - rounded) * (exact[lane] - rounded);
        }
    }
    return std::sqrt(moved);
}

}  // namespace

GriddedTable put_on_grid(const FeatureTable& table) {
    GriddedTable result{.rows = finite_rows(table)};
    Grid& grid = result.grid;
    grid.tail_pairs = std::max((table.dimensions + 1) / 2 - kHeadPairs, 0);
    grid.centre = mean_row(table, result.rows);
    grid.scale = static_cast<float>(
        kRowRadius / std::max(radius(table, result.rows, grid.centre), kRowRadius / kMaxScale));
    if (table.dimensions > 0) {
        grid.axes = principal_axes(table, result.rows, grid);
    }
    double row_error = 0;
    for (GridRow& row : result.rows) {
        row_error = std::max(row_error, round_row(table, grid, row));
    }
    const double diagonal = std::sqrt(table.dimensions);
    grid.margin = static_cast<float>(row_error + kQueryAxisError * diagonal + kFloatError);
    grid.shift_margin = static_cast<float>(diagonal);
    return result;
}

}  // namespace throng
