#ifdef _WIN32

#include <windows.h>

#include <mutex>

#include "engine/core/files.h"
#include "engine/import/process/child_process.h"

namespace throng {
namespace {

struct Child {
    HANDLE process = nullptr;
    HANDLE output = nullptr;
};

Child spawn(const std::filesystem::path& program, std::span<const std::string> arguments) {
    // The arguments are numbers and files' paths, which hold no quote and end in no backslash.
    std::wstring command = L'"' + program.wstring() + L'"';
    for (const std::string& argument : arguments) {
        command += L" \"" + from_utf8(argument).wstring() + L'"';
    }
    // One at a time, so that no child inherits another's pipe and holds it open.
    static std::mutex spawning;
    const std::lock_guard lock(spawning);
    Child child;
    STARTUPINFOW startup{sizeof startup};
    if (!CreatePipe(&child.output, &startup.hStdOutput, nullptr, 1 << 20)) {
        return {};
    }
    SetHandleInformation(startup.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    startup.dwFlags = STARTF_USESTDHANDLES;
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), command.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr,
                       nullptr, &startup, &started)) {
        CloseHandle(started.hThread);
        child.process = started.hProcess;
    } else {
        CloseHandle(child.output);
    }
    CloseHandle(startup.hStdOutput);
    return child;
}

/// False if there was nothing to read.
bool read_some(HANDLE source, std::string& output) {
    DWORD count = 0;
    if (!PeekNamedPipe(source, nullptr, 0, nullptr, &count, nullptr) || count == 0) {
        return false;
    }
    const std::size_t before = output.size();
    output.resize(before + count);
    const bool read = ReadFile(source, output.data() + before, count, &count, nullptr) != 0;
    output.resize(before + count);
    return read;
}

}  // namespace

ChildResult run_child(const std::filesystem::path& program, std::span<const std::string> arguments,
                      const std::function<bool(std::size_t)>& should_stop) {
    const Child child = spawn(program, arguments);
    ChildResult result;
    if (child.process == nullptr) {
        return result;
    }
    while (result.ending == ChildResult::Ending::not_started) {
        if (should_stop(result.output.size())) {
            TerminateProcess(child.process, 1);
            result.ending = ChildResult::Ending::stopped;
        } else if (!read_some(child.output, result.output) &&
                   WaitForSingleObject(child.process, 5) != WAIT_TIMEOUT &&
                   !read_some(child.output, result.output)) {
            DWORD status = 1;
            GetExitCodeProcess(child.process, &status);
            result.ending = status == 0 ? ChildResult::Ending::succeeded : ChildResult::Ending::failed;
        }
    }
    CloseHandle(child.output);
    CloseHandle(child.process);
    return result;
}

void limit_this_process(std::size_t memory_bytes, int processor_seconds) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_PROCESS_TIME;
    limits.BasicLimitInformation.PerProcessUserTimeLimit.QuadPart = processor_seconds * 10'000'000LL;
    limits.ProcessMemoryLimit = memory_bytes;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

std::filesystem::path running_program() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

}  // namespace throng

#endif
