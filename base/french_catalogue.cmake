# Run as a script: merges the .po files in SOURCES and embeds the result in the C++ file OUTPUT.
execute_process(
  COMMAND ${MSGCAT} --use-first ${SOURCES}
  COMMAND ${MSGFMT} --no-hash --output-file=${OUTPUT}.mo -
  COMMAND_ERROR_IS_FATAL ANY)
file(READ ${OUTPUT}.mo bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE ${OUTPUT} "#include <string_view>
namespace jeux {
std::string_view french_catalogue() {
  static constexpr char bytes[] = \"${bytes}\";
  return {bytes, sizeof bytes - 1};
}
}
")
