#include "core/io/mesh_text.h"

#include "core/io/files.h"
#include "core/io/project.h"
#include "core/text/text.h"

#include <QMultiHash>
#include <QSet>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace orrery {

namespace {

constexpr int deepestDaeNodes = 200;

bool isSpace(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

bool isDigits(QByteArrayView word) {
    return std::ranges::all_of(word, [](char character) { return character >= '0' && character <= '9'; });
}

enum class Expect { Numbers, WholeNumbers };

/// Copies a text from its start to its end, and mends parts of it on the way.
class Mender {
public:
    explicit Mender(const QByteArray& text) : text_(text) { mended_.reserve(text.size() + 1); }

    qsizetype position() const { return at_; }
    void skipTo(qsizetype end) { at_ = end; }
    void copyTo(qsizetype end) {
        mended_.append(QByteArrayView(text_).sliced(at_, end - at_));
        at_ = end;
    }

    /// Spaces and slashes come between them.
    void copyNumbersTo(qsizetype end, Expect expected) {
        while (at_ < end) {
            const auto* const wordEnd = std::find_if(text_.begin() + at_, text_.begin() + end, [](char character) {
                return isSpace(character) || character == '/' || character == '\\';
            });
            addNumber(QByteArrayView(text_.begin() + at_, wordEnd), expected);
            at_ = wordEnd - text_.begin();
            copyTo(std::min(at_ + 1, end));
        }
    }

    QByteArray finish() {
        copyTo(text_.size());
        return std::move(mended_);
    }

private:
    void addNumber(QByteArrayView word, Expect expected) {
        if (isDigits(word)) {
            mended_.append(word);
            return;
        }
        bool isNumber = false;
        const double number =
            word.contains(',') ? word.toByteArray().replace(',', '.').toDouble(&isNumber) : word.toDouble(&isNumber);
        const bool isWhole = isNumber && number == std::floor(number) && std::abs(number) < 1e15;
        if (expected == Expect::WholeNumbers ? !isWhole : !isNumber) {
            throw BadFile{Text::tr("expected %1, not \"%2\"")
                              .arg(expected == Expect::WholeNumbers ? Text::tr("a whole number") : Text::tr("a number"),
                                   oneLine(QString::fromUtf8(word))),
                          static_cast<int>(QByteArrayView(text_).first(at_).count('\n')) + 1};
        }
        isWhole ? mended_.append(QByteArray::number(static_cast<qint64>(number))) : mended_.append(word);
    }

    const QByteArray& text_;
    QByteArray mended_;
    qsizetype at_ = 0;
};

QByteArray plainObj(const QByteArray& text) {
    Mender mender(text);
    const auto findFrom = [&](qsizetype start, const auto& test) -> qsizetype {
        return std::find_if(text.begin() + start, text.end(), test) - text.begin();
    };
    const auto endsLine = [](char character) { return character == '\n' || character == '\r'; };
    while (mender.position() < text.size()) {
        mender.skipTo(findFrom(mender.position(), std::not_fn(isSpace)));
        const qsizetype afterKeyword = findFrom(mender.position(), isSpace);
        const QByteArrayView keyword(text.begin() + mender.position(), text.begin() + afterKeyword);
        mender.copyTo(afterKeyword);
        if (keyword == "v" || keyword == "f") {
            mender.copyNumbersTo(
                findFrom(afterKeyword, [&](char character) { return endsLine(character) || character == '#'; }),
                keyword == "f" ? Expect::WholeNumbers : Expect::Numbers);
        }
        mender.copyTo(std::min(findFrom(mender.position(), endsLine) + 1, text.size()));
    }
    return mender.finish();
}

QByteArray plainPly(const QByteArray& text) {
    const QByteArrayView headerEnd("end_header");
    const qsizetype header = text.indexOf(headerEnd);
    if (header < 0) {
        throw BadFile{Text::tr("the file is truncated: %1 is missing").arg(headerEnd.data())};
    }
    if (!text.first(header).simplified().contains("format ascii")) {
        return text;
    }
    Mender mender(text);
    mender.copyTo(header + headerEnd.size());
    mender.copyNumbersTo(text.size(), Expect::Numbers);
    return mender.finish();
}

/// Assimp recurses over a DAE file's nodes, and follows a cycle of them until the stack overflows.
void checkDaeNodes(const QByteArray& dae) {
    QMultiHash<QString, QString> inside;
    QStringList open{{}};
    for (QXmlStreamReader xml(dae); !xml.atEnd() && open.size() < deepestDaeNodes;) {
        if (xml.readNext() == QXmlStreamReader::EndElement) {
            open.removeLast();
        } else if (xml.isStartElement()) {
            const QString id = xml.attributes().value("id").toString();
            if (xml.name() == u"instance_node") {
                inside.insert(open.back(), xml.attributes().value("url").mid(1).toString());
            } else if (!id.isEmpty()) {
                inside.insert(open.back(), id);
            }
            open << (id.isEmpty() ? open.back() : id);
        }
    }
    QSet<QString> level{QString()};
    for (int depth = 0; depth < deepestDaeNodes && !level.isEmpty(); ++depth) {
        for (const QString& id : std::exchange(level, {})) {
            for (const QString& inner : inside.values(id)) {
                level << inner;
            }
        }
    }
    if (open.size() == deepestDaeNodes || !level.isEmpty()) {
        throw BadFile{Text::tr("its nodes form a cycle, or are nested too deep")};
    }
}

QByteArray plainDae(const QByteArray& text) {
    checkDaeNodes(text);
    Mender mender(text);
    for (qsizetype tag = text.indexOf('<'); tag >= 0;) {
        const qsizetype next = text.indexOf('<', tag + 1);
        const QByteArrayView element = QByteArrayView(text).sliced(tag, (next < 0 ? text.size() : next) - tag);
        for (const QByteArrayView indexList : {"<p>", "<p ", "<vcount>", "<vcount "}) {
            if (element.startsWith(indexList) && element.contains('>')) {
                mender.copyTo(tag + element.indexOf('>') + 1);
                mender.copyNumbersTo(tag + element.size(), Expect::WholeNumbers);
            }
        }
        tag = next;
    }
    return mender.finish();
}

/// The size that a binary STL file's header gives it.
qsizetype sizeOfStl(const QByteArray& bytes) {
    return bytes.size() < 84 ? 84 : 84 + 50 * qsizetype(qFromLittleEndian<quint32>(bytes.data() + 80));
}

} // namespace

QByteArray plainMeshText(const QByteArray& bytes, const QString& extension) {
    if (extension == u"stl" && bytes.size() >= sizeOfStl(bytes)) {
        return bytes.first(sizeOfStl(bytes));
    }
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        throw BadFile{notUtf8(), 1};
    }
    const QByteArray text = bytes.startsWith("\xEF\xBB\xBF") ? bytes.sliced(3) : bytes;
    if (extension == u"stl") {
        const bool isCutShortBinary = bytes.contains('\0');
        return isCutShortBinary ? bytes : text.trimmed().toLower() + '\n';
    }
    return extension == u"ply" ? plainPly(text) : extension == u"dae" ? plainDae(text) : plainObj(text);
}

} // namespace orrery
