#pragma once

#include "engine/document/project.h"

namespace throng::test {

/// What samples/version-1.throng holds: made-up data in which no stored field has its default.
Project full_project();

}  // namespace throng::test
