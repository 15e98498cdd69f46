#include "ai/tablebase/tablebase_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>

#include <fstream>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/sealed_file.hpp"
#include "base/translation.hpp"

namespace jeux::ai::tablebase {

TablebaseImage::TablebaseImage(const std::string& game, std::size_t bytes)
    : size_(heading_size + bytes + seal_size) {
  hold(mmap(nullptr, size_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
#ifdef MADV_HUGEPAGE
  madvise(memory_.get(), size_, MADV_HUGEPAGE);
#endif
  heading_of(game, bytes).copy(memory_.get(), heading_size);
}

TablebaseImage::TablebaseImage(const std::string& game, std::size_t bytes,
                               const std::filesystem::path& path)
    : size_(heading_size + bytes + seal_size) {
  std::error_code fault;
  const std::uintmax_t found = std::filesystem::file_size(path, fault);
  if (fault) throw Error(fault.message());
  if (found != size_) throw Error(tr("it has {} bytes instead of {}", found, size_));
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw Error(std::generic_category().message(errno));
  hold(mmap(nullptr, size_, PROT_READ, MAP_SHARED, file.get(), 0));
  const std::string_view all(memory_.get(), size_);
  const SealedReader checked(all, "table", tablebase_format);
  if (!all.starts_with(heading_of(game, bytes))) throw Error(tr("it was made for other rules"));
}

bool TablebaseImage::is_outgrown(const std::string& game, std::size_t bytes,
                                 const std::filesystem::path& path) {
  std::error_code ignored;
  const std::size_t held = std::filesystem::file_size(path, ignored) - heading_size - seal_size;
  std::string heading(heading_size, '\0');
  std::ifstream(path, std::ios::binary).read(heading.data(), heading_size);
  return held != bytes && heading == heading_of(game, held);
}

void TablebaseImage::save(const std::filesystem::path& path) const {
  seal({memory_.get(), size_});
  save_file(path, {memory_.get(), size_});
}

std::string TablebaseImage::heading_of(const std::string& game, std::size_t bytes) {
  return fmt::format("{:<{}}\n",
                     fmt::format("jeux table {}\n{}\n{}", tablebase_format, game, bytes),
                     heading_size - 1);
}

void TablebaseImage::hold(void* mapping) {
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  memory_ = {static_cast<char*>(mapping), [size = size_](char* bytes) { munmap(bytes, size); }};
}

TablebaseLock::TablebaseLock(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  file_ = Descriptor(open((path.string() + ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
}

bool TablebaseLock::try_take() const {
  return !file_ || flock(file_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace jeux::ai::tablebase
