"""Makes the fonts for Japanese and Chinese, which add each language's characters to Nunito.

Run it after their catalogues have changed. It fetches the whole fonts with npm.
"""

import shutil
import subprocess
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path
from typing import IO, NamedTuple

from fontTools.merge import Merger
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from game.art.fonts import FIRST_WIDE_CHARACTER, FONTS, Weight, characters_path, font_path
from tools.translations import ROOT, forms, po_path, read

_DOWNLOADS = ROOT / "build" / "fonts"
_WEIGHTS = {Weight.PLAIN: "700Bold", Weight.BOLD: "800ExtraBold"}
_TABLES_NOT_NEEDED = ["BASE", "GDEF", "GPOS", "GSUB", "STAT", "vhea", "vmtx"]
_FAMILY_NAME_IDS = (1, 3, 4, 6, 16)
_KANA = "".join(map(chr, (*range(0x3041, 0x3097), *range(0x30A1, 0x30FD))))


class Source(NamedTuple):
    """The font from which a language's characters are taken."""

    package: str
    family: str
    for_names: str  # Characters that the game's texts may lack, but which are common in names.


_SOURCES = {
    "ja": Source(
        package="@expo-google-fonts/m-plus-rounded-1c@0.4.4",
        family="MPLUSRounded1c",
        for_names=_KANA + "佐藤鈴木高橋田中伊渡辺山本村小林加吉口松井上清水森池阿部石川前岡長谷"
        "野原崎島宮内太郎一健翔大輔也介樹陽菜結衣美咲子花愛優真理恵香葵蓮悠斗和直人",
    ),
    "zh_CN": Source(
        package="@expo-google-fonts/noto-sans-sc@0.4.3",
        family="NotoSansSC",
        for_names="王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于"
        "蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金石小明伟芳娜敏静丽强磊军洋勇艳杰娟涛超秀"
        "英华平刚玉兰红文建国志海燕玲婷欣怡宇浩轩涵子晨雨思佳俊梓爸妈哥姐弟妹",
    ),
}


def characters_of(language: str) -> str:
    """The characters that a language's font needs, besides Nunito's."""
    text = "".join(form for message in read(po_path(language)) for form in forms(message.string))
    wanted = set(text + _SOURCES[language].for_names)
    return "".join(sorted(each for each in wanted if each >= FIRST_WIDE_CHARACTER))


def main() -> None:
    for language, source in _SOURCES.items():
        characters, folder = characters_of(language), FONTS / language
        folder.mkdir(exist_ok=True)
        with tarfile.open(_download(source.package)) as package:
            (folder / "OFL.txt").write_bytes(_member(package, "LICENSE_FONT").read())
            for weight, name in _WEIGHTS.items():
                whole = TTFont(_member(package, f"{name}/{source.family}_{name}.ttf"))
                merged = _merged(FONTS / weight, _subset(whole, characters))
                # The licence asks that a changed font has a name of its own.
                for record in merged["name"].names:
                    if record.nameID in _FAMILY_NAME_IDS:
                        record.string = f"Threefold-{language}-{name}"
                merged.save(font_path(language, weight))
        characters_path(language).write_text(characters, encoding="utf-8")
        print(f"{folder}: {len(characters)} characters")


def _download(package: str) -> Path:
    _DOWNLOADS.mkdir(parents=True, exist_ok=True)
    command = [shutil.which("npm") or "npm", "pack", "--silent", package]
    return _DOWNLOADS / subprocess.check_output(command, cwd=_DOWNLOADS, text=True).strip()


def _member(package: tarfile.TarFile, name: str) -> IO[bytes]:
    file = package.extractfile(f"package/{name}")
    assert file is not None
    return BytesIO(file.read())


def _subset(font: TTFont, characters: str) -> TTFont:
    options = Options(hinting=False, layout_features=[])
    options.drop_tables += _TABLES_NOT_NEEDED
    subsetter = Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    return font


def _merged(nunito: Path, addition: TTFont) -> TTFont:
    """Nunito with more characters. It keeps its line's height, so that texts stay aligned."""
    with tempfile.TemporaryDirectory() as folder:
        addition.save(path := Path(folder, "addition.ttf"))
        merged = Merger().merge([nunito, path])
    original = TTFont(nunito)
    for field in ("ascent", "descent", "lineGap"):
        setattr(merged["hhea"], field, getattr(original["hhea"], field))
    for field in ("sTypoAscender", "sTypoDescender", "sTypoLineGap", "usWinAscent", "usWinDescent"):
        setattr(merged["OS/2"], field, getattr(original["OS/2"], field))
    merged.recalcTimestamp = False
    merged["head"].created = merged["head"].modified = original["head"].modified
    return merged


if __name__ == "__main__":
    main()
