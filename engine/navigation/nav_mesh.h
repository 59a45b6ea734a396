#pragma once

namespace throng {

/// Where agents can walk.
class NavMesh;

}  // namespace throng
