"""What a frozen app needs that no import statement names."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

# The command reads its version from the metadata.
datas = collect_data_files("bourre_rules") + copy_metadata("bourre-rules")
# A language is any file in this folder, and is imported by its code.
hiddenimports = collect_submodules("bourre_rules._game.words.languages")
