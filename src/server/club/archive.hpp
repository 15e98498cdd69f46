#pragma once

// The way of a finished game into the store. While the store cannot take it, it waits as a record
// in the folder `waiting`.

#include <filesystem>
#include <functional>
#include <vector>

#include "src/server/club/store.hpp"

namespace jeux::server::club {

struct Receipt {
  std::vector<RatingChange> changes;
  /// Why the game is not in the store yet, as a sentence.
  std::optional<Translated> trouble;
};

class Archive {
 public:
  static constexpr int usual_megabytes = 1024;

  Archive() = default;
  Archive(std::filesystem::path folder, int most_megabytes)
      : folder_(std::move(folder)), most_bytes_(std::int64_t{most_megabytes} << 20U) {}

  const std::filesystem::path& folder() const { return folder_; }
  bool exists() const;

  /// Makes the store if there is none, and adds the games that wait. Throws a StoreError.
  Store open() const;
  /// Filing a game again changes nothing. Throws a system_error if it cannot even wait.
  Receipt file(const FinishedGame& finished) const;
  std::vector<std::filesystem::path> waiting() const;
  /// As "1612?". Empty if they have none, or the store does not answer at once.
  std::string rating_text(std::string_view key, std::string_view game) const;

  bool disk_is_full() const;
  /// Runs `write`, and if the disk is full, runs it again in the space that was set aside for that.
  void with_room(const std::function<void()>& write) const;

 private:
  void put_aside(const FinishedGame& finished) const;
  void keep_reserve() const;

  std::filesystem::path folder_;
  std::int64_t most_bytes_ = 0;
};

}  // namespace jeux::server::club
