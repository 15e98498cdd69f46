#include "base/sealed_file.hpp"

#include <bit>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux {
namespace {

static_assert(std::endian::native == std::endian::little,
              "numbers are stored as they lie in memory");

std::uint64_t checksum_of(std::string_view bytes) {
  std::uint64_t sum = bytes.size();
  for (std::size_t start = 0; start < bytes.size(); start += sizeof sum) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + start, std::min(sizeof word, bytes.size() - start));
    sum = mix(sum, word);
  }
  return sum;
}

}  // namespace

SealedWriter::SealedWriter(std::string_view kind, int version) {
  line(fmt::format("jeux {} {}", kind, version));
}

void SealedWriter::line(std::string_view text) {
  bytes_.append(text).push_back('\n');
}

std::string SealedWriter::finish() const {
  std::string bytes = bytes_ + std::string(seal_size, '\0');
  seal(bytes);
  return bytes;
}

void seal(std::span<char> bytes) {
  const std::uint64_t sum = checksum_of({bytes.data(), bytes.size() - seal_size});
  std::memcpy(bytes.last(seal_size).data(), &sum, seal_size);
}

SealedReader::SealedReader(std::string_view bytes, std::string_view kind, int newest_version,
                           Checksum checksum)
    : rest_(bytes) {
  const std::string opening = fmt::format("jeux {} ", kind);
  if (!bytes.starts_with(opening))
    throw Error(tr("it does not begin with '{}'", "jeux " + std::string(kind)));
  const auto found = parse_decimal(line().substr(opening.size()));
  if (found > static_cast<std::uint64_t>(newest_version)) {
    throw Error(
        tr("its format {} is newer than this release's, which is {}", *found, newest_version));
  }
  version_ = static_cast<int>(found.value_or(0));
  std::uint64_t sum = 0;
  if (rest_.size() < sizeof sum) throw Error(tr("it is cut short"));
  rest_.remove_suffix(sizeof sum);
  std::memcpy(&sum, rest_.data() + rest_.size(), sizeof sum);
  if (checksum == Checksum::Checked &&
      sum != checksum_of(bytes.substr(0, bytes.size() - sizeof sum)))
    throw Error(tr("its checksum is wrong"));
}

std::string SealedReader::line() {
  std::string text(take(rest_.find('\n')));
  take(1);
  return text;
}

std::string_view SealedReader::take(std::size_t size) {
  if (size > rest_.size()) throw Error(tr("it is cut short"));
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return taken;
}

}  // namespace jeux
