#pragma once

#include "engine/document/project.h"

namespace throng::test {

/// What samples/version-1.throng holds: made-up data that sets each field of the format's first form.
Project full_project();

}  // namespace throng::test
