// Reads one model for another of Throng's programs; engine/import/model_process.h has the protocol.
#include <cstdio>
#include <cstdlib>
#include <new>
#include <string>
#include <vector>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "app/model_reader/read_model.h"
#include "engine/core/files.h"
#include "engine/import/model_process.h"
#include "engine/import/process/child_process.h"

namespace throng {
namespace {

[[noreturn]] void answer_and_exit(const std::string& answer) {
    const bool written = std::fwrite(answer.data(), 1, answer.size(), stdout) == answer.size();
    std::_Exit(written && std::fflush(stdout) == 0 ? 0 : 1);
}

int run(const std::vector<std::filesystem::path>& arguments) {
    const int memory_mib = arguments.size() == 4 ? std::atoi(to_utf8(arguments[2]).c_str()) : 0;
    if (memory_mib <= 0) {
        std::fputs("Throng runs this program itself. To look at a file, run: throng inspect FILE\n", stderr);
        return 2;
    }
    // Made while there is memory, and given at once, because Assimp swallows exceptions.
    static const std::string out_of_memory = encode_answer(
        fail("Reading needs more than the limit of " + std::to_string(memory_mib) + " MiB of memory.",
             "If the file is small it is damaged, so export it again. Otherwise split it."));
    std::set_new_handler([] { answer_and_exit(out_of_memory); });
    limit_this_process(static_cast<std::size_t>(memory_mib) << 20, std::atoi(to_utf8(arguments[3]).c_str()));
    answer_and_exit(encode_answer(model_reader::read_model(arguments[1])));
}

}  // namespace
}  // namespace throng

#ifdef _WIN32
int wmain(int count, wchar_t** words) {
    _setmode(_fileno(stdout), _O_BINARY);
    return throng::run({words, words + count});
}
#else
int main(int count, char** words) {
    return throng::run({words, words + count});
}
#endif
