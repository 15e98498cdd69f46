#include "base/held_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cerrno>
#include <mutex>
#include <thread>

#include "base/draft.hpp"

namespace jeux {

/// Its thread lasts only while there are drafts. Of those that wait for it, only the last is kept.
class HeldFile::Committer {
 public:
  explicit Committer(Descriptor lock) : lock_(std::move(lock)) {}

  void add(Draft draft) {
    {
      const std::scoped_lock guard(mutex_);
      waiting_.emplace(std::move(draft));
      if (std::exchange(busy_, true)) return;
    }
    try {
      thread_ = std::jthread([this] { commit_all(); });
    } catch (const std::system_error&) {
      commit_all();
    }
  }

  /// Only for the thread, or while there is none.
  void put_in_place(Draft& draft) {
    draft.commit();
    lock_ = draft.lock();
  }

  void wait() { thread_ = {}; }

  void throw_last_failure() {
    const std::scoped_lock guard(mutex_);
    if (failure_) throw std::system_error(failure_);
  }

 private:
  void commit_all() {
    std::unique_lock guard(mutex_);
    while (waiting_) {
      Draft draft = std::move(*waiting_);
      waiting_.reset();
      guard.unlock();
      const std::error_code failure = commit(std::move(draft));
      guard.lock();
      failure_ = failure;
    }
    busy_ = false;
  }

  std::error_code commit(Draft draft) {
    try {
      draft.sync();
      put_in_place(draft);
    } catch (const std::system_error& error) {
      return error.code();
    }
    return {};
  }

  Descriptor lock_;
  std::mutex mutex_;
  std::optional<Draft> waiting_;
  bool busy_ = false;
  std::error_code failure_;
  std::jthread thread_;
};

HeldFile::HeldFile(std::filesystem::path path, Descriptor lock)
    : path_(std::move(path)), committer_(std::make_unique<Committer>(std::move(lock))) {}
HeldFile::HeldFile(HeldFile&& other) noexcept = default;
HeldFile& HeldFile::operator=(HeldFile&& other) noexcept = default;
HeldFile::~HeldFile() = default;

std::optional<HeldFile> HeldFile::hold(std::filesystem::path path) {
  sweep_drafts(path.parent_path());
  Descriptor lock(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (lock) {
    if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return std::nullopt;
    // The lock was free if its holder had just put a new file in the place of this one.
    struct stat opened {};
    if (fstat(lock.get(), &opened) == 0 && opened.st_nlink == 0) return std::nullopt;
  }
  return HeldFile(std::move(path), std::move(lock));
}

void HeldFile::replace(std::string_view text) {
  Draft draft(path_, text);
  // With no old text to lose, the file need not wait for the disk to be there.
  if (!std::filesystem::exists(path_)) {
    committer_->wait();
    committer_->put_in_place(draft);
  }
  committer_->add(std::move(draft));
  committer_->throw_last_failure();
}

void HeldFile::settle() const {
  committer_->wait();
  committer_->throw_last_failure();
}

void HeldFile::move_to(const std::filesystem::path& folder) {
  // A save shows every hand and the dice to come, so other accounts are kept out.
  if (std::filesystem::create_directories(folder)) {
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
  }
  const std::filesystem::path moved = folder / path_.filename();
  if (moved == path_) return;
  committer_->wait();
  sweep_drafts(folder);
  if (std::filesystem::exists(path_)) std::filesystem::rename(path_, moved);
  path_ = moved;
}

void HeldFile::remove() const {
  committer_->wait();
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

}  // namespace jeux
