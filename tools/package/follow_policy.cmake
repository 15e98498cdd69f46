# Run by CPack on the installed tree, just before it is packed: what Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(COPY_FILE ${CMAKE_CURRENT_LIST_DIR}/copyright ${share}/doc/jeux/copyright)
string(REPEAT "=" 78 rule)
foreach(package IN LISTS CPACK_JEUX_NOTICES)
  file(READ /usr/share/doc/${package}/copyright notice)
  file(APPEND ${share}/doc/jeux/copyright "\n${rule}\n${package}\n${rule}\n\n${notice}")
endforeach()
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/jeux/changelog "jeux (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Release ${CPACK_PACKAGE_VERSION}. The history of the changes is that of the git repository.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
file(CHMOD ${share}/doc/jeux/changelog ${share}/doc/jeux/copyright
     PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB_RECURSE pages ${share}/man/*)
execute_process(COMMAND gzip --best --no-name ${pages} ${share}/doc/jeux/changelog
                COMMAND_ERROR_IS_FATAL ANY)

# Debian's zsh looks in site-functions only under /usr/local.
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
