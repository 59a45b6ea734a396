// Stands between the tests and the real OpenCL library, to count calls and make one of them fail.
#pragma once

namespace throng::test {

struct WatchedDriver {
    int calls = 0;
    int failing_call = -1;  ///< The value of `calls` at which a call fails.
    int programs_from_source = 0;
    int dispatches = 0;
};

WatchedDriver& watched_driver();

}  // namespace throng::test
