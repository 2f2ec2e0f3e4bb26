"""Small wheels, for a folder that pip is pointed at."""

import zipfile


def write_wheel(folder, name, version, files, tag="py3-none-any", metadata=""):
    info = f"{name}-{version}.dist-info"
    header = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}"
    members = {
        **files,
        f"{info}/METADATA": f"{header}\nIt recalls.\n",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{info}/RECORD": "",
    }
    path = folder / f"{name}-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for member, content in members.items():
            wheel.writestr(member, content)
    return path
