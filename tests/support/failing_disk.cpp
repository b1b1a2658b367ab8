// Preloaded into a program, this library makes its disk misbehave. JOKENPO_TEST_FAULT says how:
//   reads:N    the first N reads of a page from an SQLite file fail
//   commit:N   the program is killed at its Nth write to history.sqlite
//   full       no file in the history's folder can be written

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>
#include <string>
#include <unistd.h>

namespace {

std::string fault()
{
    const char *text = std::getenv("JOKENPO_TEST_FAULT"); // NOLINT(concurrency-mt-unsafe)
    return text ? text : "";
}

int faultCount(const std::string &prefix)
{
    return fault().starts_with(prefix) ? std::stoi(fault().substr(prefix.size())) : 0;
}

std::filesystem::path pathOf(int descriptor)
{
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), error);
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" ssize_t pread64(int descriptor, void *buffer, size_t size, off64_t offset)
{
    static int failures = 0;
    if (offset >= 4096 && failures < faultCount("reads:")) {
        ++failures;
        errno = EIO;
        return -1;
    }
    return reinterpret_cast<decltype(&pread64)>(dlsym(RTLD_NEXT, "pread64"))(descriptor, buffer,
                                                                             size, offset);
}

extern "C" ssize_t pwrite64(int descriptor, const void *buffer, size_t size, off64_t offset)
{
    static int writes = 0;
    const std::filesystem::path path = pathOf(descriptor);
    if (path.filename() == "history.sqlite" && ++writes == faultCount("commit:"))
        std::raise(SIGKILL);
    if (fault() == "full" && path.parent_path().filename() == "jokenpo") {
        errno = ENOSPC;
        return -1;
    }
    return reinterpret_cast<decltype(&pwrite64)>(dlsym(RTLD_NEXT, "pwrite64"))(descriptor, buffer,
                                                                               size, offset);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
