// What a seat may know, and the tables that agree with it.

#include <algorithm>
#include <utility>

#include "games/families/toc/rules.hpp"

namespace jeux::toc {
namespace {

constexpr int pack_size = Cards::pack().size();

/// Deals the unseen cards to places that each rule some ranks out. The cards of places 0 to n - 1
/// are the first n of the pile.
class Redeal {
 public:
  Redeal(Cards unseen, Random& random) : random_(random) {
    for (const Point rank : Points(unseen.ranks())) {
      for (int copy = 0; copy < unseen[rank]; ++copy) pile_[size_++] = static_cast<Rank>(rank);
    }
  }

  void add_place(Ranks ruled_out) {
    ruled_out_[places_] = ruled_out;
    Bits64 tried = 0;
    // This fails only for a history that no true deal could give; any card will then do.
    refill(places_, tried);
    ++places_;
  }

  Rank card(int place) const { return pile_[place]; }

 private:
  bool fits(int index, Ranks ruled_out) const { return !contains(ruled_out, pile_[index]); }

  /// Swaps the spare card that a place has for a spare one that fits it, chosen at random.
  bool draw_spare(int place) {
    std::array<std::uint8_t, pack_size> fitting;
    int found = 0;
    for (int index = places_; index < size_; ++index) {
      const int holder = index == places_ ? place : index;
      if (fits(holder, ruled_out_[place])) fitting[found++] = holder;
    }
    if (found > 0) std::swap(pile_[place], pile_[fitting[random_.below(found)]]);
    return found > 0;
  }

  /// Failing a spare card, takes one from an earlier place that can find another: an augmenting
  /// path, so a deal is found whenever there is one.
  bool refill(int place, Bits64& tried) {
    tried |= bit<Bits64>(place);
    if (draw_spare(place)) return true;
    for (int other = 0; other < places_; ++other) {
      if (contains(tried, other) || !fits(other, ruled_out_[place])) continue;
      std::swap(pile_[place], pile_[other]);
      if (refill(other, tried)) return true;
      std::swap(pile_[place], pile_[other]);
    }
    return false;
  }

  Random& random_;
  std::array<Rank, pack_size> pile_{};
  std::array<Ranks, pack_size> ruled_out_{};
  int size_ = 0;
  int places_ = 0;
};

/// A hidden card turns out to have a rank. Taking it to be the oldest that could have it assumes
/// the least about the others.
void strike_off(RuledOut& cards, Rank rank) {
  auto* const shown = std::ranges::find_if(cards, [&](Ranks out) { return !contains(out, rank); });
  if (shown == cards.end()) return;
  std::shift_left(shown, cards.end(), 1);
  cards.back() = 0;
}

bool ends_exchange(const State& state, Action action) {
  return action.kind() == Give && next_seat(state.seat) == state.dealer();
}

}  // namespace

void Rules::conceal(const State& start, std::span<Action> history, Seat viewer) const {
  State state = start;
  Action* awaited = nullptr;
  for (Action& seen : history) {
    const Action action = seen;
    const bool secret = action.kind() == Action::Chance || action.kind() == Give;
    if (secret && state.seat != viewer) seen = card_action(action.kind(), Hidden);
    if (action.kind() == Give && partner_of(state.seat) == viewer) awaited = &seen;
    if (viewer < seat_count && ends_exchange(state, action)) {
      const Rank received = awaited == &seen ? rank_of(action) : state.gifts[partner_of(viewer)];
      if (awaited) {
        *awaited = card_action(Give, received);
      } else if (received != Hidden) {
        // It was chosen before the history began, so the last gift brings the news.
        seen = Action(Give, partner_of(viewer), seen.to(), received + 1);
      }
    }
    play(state, action);
  }
}

View Rules::view(const State& start, Seat viewer) {
  View view{start};
  for (Seat seat = 0; seat < seat_count; ++seat) {
    if (seat == viewer) continue;
    view.table.hide_hand(seat);
    Rank& gift = view.table.gifts[seat];
    if (gift < Hidden) view.table.unseen.add(std::exchange(gift, Hidden));
  }
  return view;
}

void Rules::observe(View& view, Action action) const {
  State& table = view.table;
  RuledOut& cards = view.ruled_out[table.seat];
  if (action.kind() == Give && action.detail() != 0) {
    table.gifts[action.from()] = static_cast<Rank>(action.detail() - 1);
    table.unseen.remove(table.gifts[action.from()]);
  }
  if (action.kind() == Drop) {
    const Ranks usable = uses(table).usable(every_rank);
    const std::size_t hidden = std::min<std::size_t>(table.hidden[table.seat], cards.size());
    for (Ranks& out : std::span(cards).first(hidden)) out |= usable;
  }
  const bool shown = action.kind() == Drop || action.kind() == Play;
  if (shown && table.hands[table.seat][rank_of(action)] == 0) strike_off(cards, rank_of(action));
  play(table, action);
}

State Rules::sample(const View& view, Random& random) {
  State state = view.table;
  Redeal redeal(state.unseen, random);
  for (Seat seat = 0; seat < seat_count; ++seat) {
    const RuledOut& cards = view.ruled_out[seat];
    for (std::size_t card = 0; card < state.hidden[seat]; ++card) {
      redeal.add_place(card < cards.size() ? cards[card] : 0);
    }
    if (state.gifts[seat] == Hidden) redeal.add_place(0);
  }
  int place = 0;
  const auto next_card = [&] {
    state.unseen.remove(redeal.card(place));
    return redeal.card(place++);
  };
  for (Seat seat = 0; seat < seat_count; ++seat) {
    for (; state.hidden[seat] > 0; --state.hidden[seat]) state.hands[seat].add(next_card());
    if (state.gifts[seat] == Hidden) state.gifts[seat] = next_card();
  }
  return state;
}

}  // namespace jeux::toc
