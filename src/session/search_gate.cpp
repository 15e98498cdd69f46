#include "src/session/search_gate.hpp"

namespace jeux::session {
namespace {

SearchGate& search_gate() {
  static SearchGate gate;
  return gate;
}

}  // namespace

void set_search_gate(SearchGate gate) {
  search_gate() = std::move(gate);
}

Descriptor pass_search_gate(const std::stop_token& stop) {
  return search_gate() ? search_gate()(stop) : Descriptor();
}

}  // namespace jeux::session
