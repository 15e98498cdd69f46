#include "base/draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"

namespace jeux {
namespace {

// A draft is named .jeux-TIME-CHECKSUM.TARGET, with 16 hexadecimal digits for each number.
constexpr std::string_view draft_prefix = ".jeux-";
constexpr std::size_t checksum_offset = draft_prefix.size() + 17;
constexpr std::size_t target_offset = checksum_offset + 17;
constexpr std::size_t longest_file_name = 255;
constexpr std::size_t largest_rescued_draft = std::size_t{64} << 20U;

std::string checksum_of(std::string_view target_name, std::string_view bytes) {
  const std::hash<std::string_view> hash;
  return fmt::format("{:016x}", hash(target_name) ^ hash(bytes));
}

std::filesystem::path draft_path(const std::filesystem::path& target, std::string_view bytes) {
  const std::string target_name = target.filename();
  const std::string name = fmt::format("{}{:016x}-{}.{}", draft_prefix,
                                       std::chrono::system_clock::now().time_since_epoch().count(),
                                       checksum_of(target_name, bytes), target_name);
  return target.parent_path() / name.substr(0, longest_file_name);
}

/// Nothing if it is missing or a living process has it.
Descriptor lock_abandoned(const std::filesystem::path& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW));
  struct stat status {};
  const bool abandoned = file && flock(file.get(), LOCK_EX | LOCK_NB) == 0 &&
                         fstat(file.get(), &status) == 0 && S_ISREG(status.st_mode) &&
                         status.st_uid == geteuid() && status.st_nlink != 0;
  return abandoned ? std::move(file) : Descriptor();
}

bool rescue(const std::filesystem::path& draft, const Descriptor& file) {
  const std::string name = draft.filename();
  if (name.size() <= target_offset) return false;
  const std::string target_name = name.substr(target_offset);
  const std::filesystem::path target = draft.parent_path() / target_name;
  const Descriptor old = lock_abandoned(target);
  std::error_code ignored;
  if (!old || last_write_time(draft, ignored) < last_write_time(target, ignored)) return false;
  try {
    const std::string bytes = read_binary_file(draft, largest_rescued_draft);
    if (checksum_of(target_name, bytes) != name.substr(checksum_offset, 16)) return false;
  } catch (const Error&) {
    return false;
  }
  fdatasync(file.get());
  return rename(draft.c_str(), target.c_str()) == 0;
}

}  // namespace

Draft::Draft(std::filesystem::path target, std::string_view bytes) : target_(std::move(target)) {
  // Until it is locked, another process may sweep it away.
  for (struct stat made{}; made.st_nlink == 0;) {
    path_ = draft_path(target_, bytes);
    file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!file_) throw_errno();
    flock(file_.get(), LOCK_EX);
    if (fstat(file_.get(), &made) != 0) throw_errno();
  }
  if (struct stat old{}; stat(target_.c_str(), &old) == 0) fchmod(file_.get(), old.st_mode);
  if (write_all(file_, bytes)) return;
  const int cause = errno;
  unlink(path_.c_str());
  throw std::system_error(cause, std::generic_category());
}

Draft::~Draft() {
  if (file_ && path_ != target_) unlink(path_.c_str());
}

void Draft::sync() const {
  // Some file systems have nothing to sync.
  if (fdatasync(file_.get()) != 0 && errno != EINVAL) throw_errno();
}

void Draft::commit() {
  if (path_ != target_ && rename(path_.c_str(), target_.c_str()) != 0) throw_errno();
  path_ = target_;
}

Descriptor Draft::lock() const {
  Descriptor copy(fcntl(file_.get(), F_DUPFD_CLOEXEC, 0));
  if (!copy) throw_errno();
  return copy;
}

void sweep_drafts(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> drafts;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry(folder.empty() ? "." : folder, failure);
       entry != std::filesystem::directory_iterator(); entry.increment(failure)) {
    const std::string name = entry->path().filename();
    if (!name.starts_with(draft_prefix)) continue;
    // Those of release 1.0.0 have one number, and no more.
    const std::size_t end = name.find_first_not_of("0123456789abcdef", draft_prefix.size());
    if (end == std::string::npos || end + 1 == checksum_offset) drafts.push_back(entry->path());
  }
  // The oldest first, so that the newest has the last word.
  std::ranges::sort(drafts);
  for (const std::filesystem::path& draft : drafts) {
    const Descriptor file = lock_abandoned(draft);
    if (file && !rescue(draft, file)) unlink(draft.c_str());
  }
}

}  // namespace jeux
