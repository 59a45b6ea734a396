#pragma once

#include <span>
#include <vector>

namespace throng {

/// Linear least squares by the normal equations, where an observation touches a few neighbouring unknowns.
class BandedLeastSquares {
public:
    /// No observation has more than `width` factors.
    BandedLeastSquares(int unknowns, int width);

    /// Asks that the unknowns from `first` on, times the factors, add up to the value.
    void observe(int first, std::span<const double> factors, double value);
    /// `ridge` is positive, and draws what the observations leave open to 0.
    std::vector<double> solve(double ridge) &&;

private:
    double& at(int row, int column) { return band_[static_cast<std::size_t>(row) * width_ + row - column]; }

    int width_;
    std::vector<double> band_;  ///< The lower half.
    std::vector<double> right_;
};

}  // namespace throng
