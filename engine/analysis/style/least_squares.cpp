#include "engine/analysis/style/least_squares.h"

#include <algorithm>
#include <cmath>

namespace throng {

BandedLeastSquares::BandedLeastSquares(int unknowns, int width)
    : width_(width), band_(static_cast<std::size_t>(unknowns) * width), right_(unknowns) {}

void BandedLeastSquares::observe(int first, std::span<const double> factors, double value) {
    for (int row = 0; row < std::ssize(factors); ++row) {
        right_[first + row] += factors[row] * value;
        for (int column = 0; column <= row; ++column) {
            at(first + row, first + column) += factors[row] * factors[column];
        }
    }
}

std::vector<double> BandedLeastSquares::solve(double ridge) && {
    const int size = static_cast<int>(right_.size());
    // Cholesky's factor takes the place of the matrix, row by row, with the forward substitution.
    for (int row = 0; row < size; ++row) {
        const int first = std::max(row - width_ + 1, 0);
        for (int column = first; column <= row; ++column) {
            double sum = at(row, column);
            for (int inner = first; inner < column; ++inner) {
                sum -= at(row, inner) * at(column, inner);
            }
            at(row, column) = column < row ? sum / at(column, column) : std::sqrt(std::max(sum, 0.0) + ridge);
        }
        for (int column = first; column < row; ++column) {
            right_[row] -= at(row, column) * right_[column];
        }
        right_[row] /= at(row, row);
    }
    for (int row = size - 1; row >= 0; --row) {
        for (int below = row + 1; below < std::min(row + width_, size); ++below) {
            right_[row] -= at(below, row) * right_[below];
        }
        right_[row] /= at(row, row);
    }
    return std::move(right_);
}

}  // namespace throng
