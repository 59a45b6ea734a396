#pragma once

#include <string>

namespace throng {

/// All that the window shows through `translated`, as C++ for lupdate to read: the labels and help of nodes,
/// those of the loaded packs too, and the names of data types, templates and jobs.
std::string engine_words_source();

}  // namespace throng
