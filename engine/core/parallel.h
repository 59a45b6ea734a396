#pragma once

namespace throng {

/// How a host lends its threads. This base runs everything on the calling thread.
class Parallel {
public:
    virtual ~Parallel() = default;

    /// Calls `body(begin, end)` on ranges that cover [0, count) once, in any order, and waits for them.
    /// Ranges hold about `grain` items or more. Nothing is allocated here.
    template <typename Body>
    void for_ranges(int count, int grain, const Body& body) const {
        if (count > 0) {
            run(count, grain, &body, [](const void* context, int begin, int end) {
                (*static_cast<const Body*>(context))(begin, end);
            });
        }
    }

    /// Calls `body(index)` for each index in [0, count).
    template <typename Body>
    void for_each(int count, int grain, const Body& body) const {
        for_ranges(count, grain, [&body](int begin, int end) {
            for (int index = begin; index < end; ++index) {
                body(index);
            }
        });
    }

protected:
    using RangeFunction = void (*)(const void* context, int begin, int end);

    virtual void run(int count, int /*grain*/, const void* context, RangeFunction function) const {
        function(context, 0, count);
    }
};

}  // namespace throng
