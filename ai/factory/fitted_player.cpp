#include "ai/factory/fitted_player.hpp"

#include <utility>

#include "ai/too_many_threads.hpp"
#include "ai/zeroed_array.hpp"

namespace jeux::ai::factory {
namespace {

bool has_room_for(int megabytes) {
  try {
    return ZeroedArray<char>(static_cast<std::size_t>(megabytes) << 20U).size() != 0;
  } catch (const std::bad_alloc&) {
    return false;
  }
}

class FittedPlayer final : public Player {
 public:
  FittedPlayer(MakeSearcher make, PlayerOptions options, OnShortage on_shortage)
      : make_(std::move(make)), options_(std::move(options)), on_shortage_(on_shortage) {
    fingerprint_ = with_room([](Player& searcher) { return searcher.fingerprint(); });
  }

  Choice choose(const Position& position, const Request& request) override {
    return with_room([&](Player& searcher) { return searcher.choose(position, request); });
  }
  void new_game() override {
    if (searcher_) searcher_->new_game();
  }
  std::uint64_t fingerprint() const override { return fingerprint_; }

 private:
  template <class Ask>
  std::invoke_result_t<Ask, Player&> with_room(Ask ask) {
    while (true) {
      try {
        if (!searcher_) searcher_ = make_(options_);
        return ask(*searcher_);
      } catch (const TooManyThreads&) {
        searcher_.reset();
        halve_threads();
      } catch (const std::bad_alloc&) {
        searcher_.reset();
        if (options_.threads == 1 && options_.hash_megabytes == 1) throw;
        const bool hash_fits =
            options_.hash_megabytes == 1 || has_room_for(options_.hash_megabytes);
        options_.threads > 1 && hash_fits ? halve_threads() : halve_hash();
      }
    }
  }

  void halve_threads() {
    const std::string cause = TooManyThreads(options_.threads).what();
    give_way(cause, tr("{}; fewer are used", cause), told_of_threads_);
    options_.threads /= 2;
  }

  void halve_hash() {
    const std::string cause =
        tr("a hash of {} MB is too large for the memory available", options_.hash_megabytes);
    give_way(cause, tr("{}; a smaller one is used", cause), told_of_hash_);
    options_.hash_megabytes /= 2;
  }

  void give_way(const std::string& cause, const std::string& notice, bool& told) const {
    if (on_shortage_ == OnShortage::Fail) throw Error(cause);
    if (!std::exchange(told, true) && options_.notify) options_.notify(notice);
  }

  MakeSearcher make_;
  PlayerOptions options_;
  OnShortage on_shortage_;
  std::unique_ptr<Player> searcher_;
  std::uint64_t fingerprint_ = 0;
  bool told_of_threads_ = false;
  bool told_of_hash_ = false;
};

}  // namespace

std::unique_ptr<Player> fitted_to_machine(MakeSearcher make, PlayerOptions options,
                                          OnShortage on_shortage) {
  return std::make_unique<FittedPlayer>(std::move(make), std::move(options), on_shortage);
}

}  // namespace jeux::ai::factory
