#pragma once

#include "tests/benchmarks/workload.h"

namespace throng::bench {

/// Times every search and prints a table. It fails if one finds other poses than the scan.
Result<> report_searches(const Workload& workload, int threads);

/// Times the whole tick, poses included, natively and on the first OpenCL device.
Result<> report_ticks(const Bundle& bundle, int threads);

/// Times the tick with styles and variation against the tick without them, on one thread.
Result<> report_styles(Project project);

/// Times each phase of the tick in the plaza, through sun and rain. It fails if behaviours take a fifth.
Result<> report_plaza(int threads);

}  // namespace throng::bench
