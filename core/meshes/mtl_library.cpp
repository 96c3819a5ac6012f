#include "core/meshes/mtl_library.h"

#include "core/files/files.h"
#include "core/files/problem.h"
#include "core/text/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace orrery {

namespace {

double mtlShare(MeshWords& words, QByteArrayView word) {
    const double number = words.number(word);
    return number > 0 ? std::min(number, 1.0) : 0;
}

/// One number is a grey.
int mtlColor(MeshWords& words) {
    glm::vec3 color(static_cast<float>(mtlShare(words, words.nextOnLine())));
    if (const QByteArrayView green = words.nextOnLine(); !green.isEmpty()) {
        color = {color.r, mtlShare(words, green), mtlShare(words, words.nextOnLine())};
    }
    return packedColor(color);
}

/// The numbers that follow an option, of which there are one to three.
Vec2 optionNumbers(MeshWords& words, Vec3 numbers) {
    for (int index = 0; index < 3; ++index) {
        MeshWords ahead = words;
        bool isNumber = false;
        const double number = ahead.nextOnLine().toDouble(&isNumber);
        if (!isNumber) {
            break;
        }
        numbers[index] = number;
        words = ahead;
    }
    return numbers;
}

} // namespace

void MtlLibrary::add(const QString& names) {
    constexpr auto kind = NeededFile::Kind::Material;
    // Spaces may be inside a name or between two.
    static const QRegularExpression between(R"((?<=\.mtl)\s+)", QRegularExpression::CaseInsensitiveOption);
    for (const QString& name : names.split(between, Qt::SkipEmptyParts)) {
        QString path = source_.need(kind, name, source_.path());
        // The two files may have been renamed together.
        const QString namesake = QFileInfo(source_.path()).completeBaseName() + ".mtl";
        if (!QFile::exists(path) && QFile::exists(source_.find(kind, namesake, source_.path()).path)) {
            path = source_.need(kind, namesake, source_.path());
        }
        if (QFile::exists(path) && !paths_.contains(path)) {
            read(paths_.emplace_back(path));
        }
    }
}

void MtlLibrary::read(const QString& path) {
    const auto warn = [&](const BadFile& bad) {
        source_.warn(oneLine(QFileInfo(path).fileName()) + ": " + onLine(bad.line, bad.cause));
    };
    const Result<QByteArray> bytes = readWhole(path);
    try {
        MeshWords words(bytes ? meshText(*bytes) : throw BadFile{bytes.error()});
        Entry* entry = nullptr;
        for (QByteArrayView keyword = words.next(); !keyword.isEmpty(); words.restOfLine(), keyword = words.next()) {
            try {
                if (isWord(keyword, "newmtl")) {
                    entry = &(entries_[words.restOfLine().toByteArray()] = {});
                } else if (entry) {
                    readStatement(keyword, words, path, *entry);
                }
            } catch (const BadFile& bad) {
                warn(bad);
            }
        }
    } catch (const BadFile& bad) {
        warn(bad);
    }
}

void MtlLibrary::readStatement(QByteArrayView keyword, MeshWords& words, const QString& path, Entry& entry) {
    const QByteArray key = keyword.toByteArray().toLower();
    if (key == "kd") {
        entry.material.color = mtlColor(words);
    } else if (key == "ke") {
        entry.material.emissive = mtlColor(words);
    } else if (key == "d") {
        const QByteArrayView word = words.nextOnLine();
        entry.dissolve = mtlShare(words, word == "-halo" ? words.nextOnLine() : word);
    } else if (key == "tr") {
        entry.transparency = mtlShare(words, words.nextOnLine());
    } else if (key == "map_kd") {
        entry.diffuse = readPicture(words, path, NeededFile::Kind::Picture);
    } else if (key == "map_ke") {
        entry.emissive = readPicture(words, path, NeededFile::Kind::Picture);
    } else if ((key.startsWith("map_") && key != "map_aat") ||
               QByteArrayList{"bump", "disp", "decal", "refl", "norm"}.contains(key)) {
        if (!readPicture(words, path, NeededFile::Kind::SparePicture).path.isEmpty() && key == "map_d") {
            entry.material.alpha = Material::Alpha::Blend;
        }
    }
}

MtlLibrary::Picture MtlLibrary::readPicture(MeshWords& words, const QString& path, NeededFile::Kind kind) {
    static const QByteArrayList withOneWord{"-blendu",  "-blendv", "-bm",   "-boost",     "-cc",
                                            "-imfchan", "-texres", "-type", "-colorspace"};
    Picture picture;
    for (;;) {
        const qsizetype start = words.position();
        const QByteArrayView option = words.nextOnLine();
        if (option == "-s") {
            picture.scale = optionNumbers(words, Vec3(1));
        } else if (option == "-o") {
            picture.offset = optionNumbers(words, Vec3(0));
        } else if (option == "-t" || option == "-mm") {
            optionNumbers(words, Vec3(0));
        } else if (option == "-clamp") {
            picture.wrap = isWord(words.nextOnLine(), "on") ? Wrap::Clamp : Wrap::Repeat;
        } else if (withOneWord.contains(option)) {
            words.nextOnLine();
        } else {
            words.moveTo(start);
            const QString name = QString::fromUtf8(words.restOfLine()).remove(u'"');
            // Blender writes a dot for a picture that has no file.
            picture.path = name.isEmpty() || name == u"." ? QString() : source_.need(kind, name, path);
            return picture;
        }
    }
}

Coating MtlLibrary::coatingNamed(const QByteArray& name) {
    const auto found = entries_.find(name);
    if (found == entries_.end()) {
        return {};
    }
    const auto textureOf = [this](const Picture& picture) {
        Texture texture = source_.textureAt(picture.path);
        texture.wrapU = texture.wrapV = picture.wrap;
        return texture;
    };
    const Entry& entry = found->second;
    Material material = entry.material;
    material.texture = textureOf(entry.diffuse);
    material.emissiveTexture = textureOf(entry.emissive);
    if (!material.emissiveTexture.isNull() && material.emissive == 0) {
        material.emissive = 0xffffff;
    }
    // Programs disagree on which way Tr runs, and those that write 1 mean opaque.
    material.opacity = static_cast<float>(entry.dissolve.value_or(entry.transparency < 1 ? 1 - entry.transparency : 1));
    material.alpha = material.opacity < 1 ? Material::Alpha::Blend : material.alpha;
    return {material, entry.diffuse.scale, entry.diffuse.offset};
}

} // namespace orrery
