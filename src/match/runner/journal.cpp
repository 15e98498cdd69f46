#include "src/match/runner/journal.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::match::runner {

Journal::Journal(const std::string& path) : path_(path) {
  struct stat status {};
  regular_ = stat(path.c_str(), &status) != 0 || S_ISREG(status.st_mode);
  const int access = regular_ ? O_RDWR : O_WRONLY;
  const int number = open(path.c_str(), access | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (number < 0) fail(errno);
  file_ = Descriptor(number);
  if (!regular_) return;
  // Some clusters' file systems have no locks, which must not keep a match from running there.
  if (flock(number, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Error(tr("another run is writing {}", printable(path, 200)));
  }
}

std::uint64_t Journal::size() const {
  struct stat status {};
  if (regular_ && fstat(file_.get(), &status) != 0) fail(errno);
  return static_cast<std::uint64_t>(status.st_size);
}

std::string Journal::read(std::uint64_t offset, std::size_t bytes) const {
  std::string text(bytes, '\0');
  const ssize_t count = pread(file_.get(), text.data(), bytes, static_cast<off_t>(offset));
  if (count < 0) fail(errno);
  text.resize(static_cast<std::size_t>(count));
  return text;
}

void Journal::truncate(std::uint64_t size) {
  if (ftruncate(file_.get(), static_cast<off_t>(size)) != 0) fail(errno);
}

void Journal::append(std::string_view entry) {
  const std::uint64_t before = size();
  if (write_all(file_, entry)) return;
  const int cause = errno;
  if (regular_) truncate(before);
  fail(cause);
}

void Journal::sync() const {
  if (regular_ && fdatasync(file_.get()) != 0 && errno != EINVAL) fail(errno);
}

void Journal::fail(int cause) const {
  throw Error(tr("cannot write {}: {}", printable(path_, 200), std::strerror(cause)));
}

}  // namespace jeux::match::runner
