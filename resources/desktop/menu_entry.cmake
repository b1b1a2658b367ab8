# Runs at install time, when the prefix is known. The entry names the program by its whole path,
# because the prefix may not be on the desktop session's PATH.
function(write_menu_entry template output bin_folder)
    get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
    get_filename_component(program "${bin_folder}/jokenpo" ABSOLUTE BASE_DIR "${prefix}")
    # Escaped for a quoted argument, then for a string, as the Desktop Entry Specification asks.
    string(REGEX REPLACE "([\"`$\\\\])" "\\\\\\1" program "${program}")
    string(REPLACE "\\" "\\\\" program "${program}")
    string(REPLACE "%" "%%" program "${program}")
    configure_file("${template}" "${output}" @ONLY)
endfunction()
