#include "support/failing_disk.h"

#include <csignal>
#include <cstdarg>
#include <cstdlib>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <mutex>
#include <sstream>
#include <unistd.h>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

struct DiskFault
{
    std::string kind;
    int stepsLeft = 0;
    std::string folder;

    explicit DiskFault(const char *text)
    {
        std::istringstream fields(text ? text : "");
        std::getline(fields, kind, ':');
        fields >> stepsLeft;
        std::getline(fields.ignore(), folder);
    }
};

std::mutex faultMutex;

DiskFault &currentFault()
{
    // Never destroyed, because files are still written while the program exits.
    // NOLINTNEXTLINE(concurrency-mt-unsafe)
    static auto *fault = new DiskFault(std::getenv("JOKENPO_TEST_FAULT"));
    return *fault;
}

std::string pathOf(int descriptor)
{
    std::error_code error;
    return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), error);
}

/// Sets errno if the step must fail.
bool stepFails(const std::string &path, bool needsSpace = false)
{
    const std::scoped_lock lock(faultMutex);
    DiskFault &fault = currentFault();
    if (fault.folder.empty() || !(path + '/').starts_with(fault.folder + '/'))
        return false;
    if (fault.kind == "full" ? !needsSpace : --fault.stepsLeft != 0)
        return false;
    ::close(::creat((fault.folder + ".hit").c_str(), S_IRUSR | S_IWUSR));
    if (fault.kind == "kill")
        std::raise(SIGKILL);
    errno = fault.kind == "full" ? ENOSPC : EIO;
    return true;
}

} // namespace

void jokenpo::test::setDiskFault(const char *fault)
{
    const std::scoped_lock lock(faultMutex);
    currentFault() = DiskFault(fault);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved.
extern "C" ssize_t pread64(int descriptor, void *buffer, size_t size, off64_t offset)
{
    if (offset >= 4096 && currentFault().kind == "reads" && currentFault().stepsLeft-- > 0) {
        errno = EIO;
        return -1;
    }
    return REAL(pread64)(descriptor, buffer, size, offset);
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): it stands in for one.
extern "C" int open64(const char *path, int flags, ...)
{
    const bool creates = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    std::va_list rest;
    va_start(rest, flags);
    const mode_t mode = creates ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return creates && stepFails(path) ? -1 : REAL(open64)(path, flags, mode);
}

extern "C" ssize_t write(int descriptor, const void *buffer, size_t size)
{
    return stepFails(pathOf(descriptor), true) ? -1 : REAL(write)(descriptor, buffer, size);
}

extern "C" ssize_t pwrite64(int descriptor, const void *buffer, size_t size, off64_t offset)
{
    return stepFails(pathOf(descriptor), true) ? -1
                                               : REAL(pwrite64)(descriptor, buffer, size, offset);
}

extern "C" int fsync(int descriptor)
{
    return stepFails(pathOf(descriptor)) ? -1 : REAL(fsync)(descriptor);
}

extern "C" int linkat(int fromFolder, const char *from, int toFolder, const char *to, int flags)
{
    return stepFails(to) ? -1 : REAL(linkat)(fromFolder, from, toFolder, to, flags);
}

extern "C" int rename(const char *from, const char *to)
{
    return stepFails(to) ? -1 : REAL(rename)(from, to);
}

extern "C" int renameat2(int fromFolder, const char *from, int toFolder, const char *to,
                         unsigned flags)
{
    return stepFails(to) ? -1 : REAL(renameat2)(fromFolder, from, toFolder, to, flags);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
