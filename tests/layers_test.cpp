#include "core/animators/kinds.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace orrery {

class LayersTest : public QObject {
    Q_OBJECT

    static bool mayInclude(const QString& file, const QString& header) {
        const QString folder = file.section(u'/', 0, 1);
        if (header.startsWith("Qt3D")) {
            return file.startsWith("ui/viewport/render/");
        }
        if (header.startsWith("app/") || header.startsWith("tests/")) {
            return file.startsWith(header.section(u'/', 0, 0));
        }
        if (!header.startsWith("ui/")) {
            return true;
        }
        const QStringList common{folder, "ui/workspace", "ui/forms", "ui/widgets", "ui/theme"};
        return file.startsWith("app/") || folder == "ui/shell" ||
               (file.startsWith("ui/") && common.contains(header.section(u'/', 0, 1)));
    }

    static QStringList includesIn(const QString& text) {
        QStringList headers;
        for (const QRegularExpressionMatch& match : QRegularExpression("#include [\"<](.*)[\">]").globalMatch(text)) {
            headers << match.captured(1);
        }
        return headers;
    }

    /// What is left when those that use no other are taken away, again and again: the cycles, and what uses them.
    static QStringList inCycles(QMap<QString, QSet<QString>> uses) {
        for (qsizetype before = -1; std::exchange(before, uses.size()) != uses.size();) {
            for (const QString& folder : uses.keys()) {
                if (std::ranges::none_of(
                        uses[folder], [&](const QString& other) { return other != folder && uses.contains(other); })) {
                    uses.remove(folder);
                }
            }
        }
        return uses.keys();
    }

    /// It may make an animator of a kind, as `Record(joint::kind)`, but not hold a kind or a kind's name up to one.
    static QString questionOfKindIn(const QString& text) {
        QStringList names;
        std::ranges::transform(animatorKinds(), std::back_inserter(names), &AnimatorKind::key);
        const QString name = QStringLiteral("\"(%1)\"").arg(names.join(u'|'));
        return QRegularExpression(R"((?<!Record\()\b[a-z]\w*::(kind|sine|triangle)\b|activeAnimator|WaveKind|)"
                                  R"(key\)? [=!]= [\w:(]*)" +
                                  name)
            .match(text)
            .captured();
    }

    QMap<QString, QString> sources_;

private slots:
    void initTestCase() {
        for (const QString top : {"app", "core", "ui"}) {
            for (QDirIterator files(SOURCE_DIR "/" + top, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                sources_[QDir(SOURCE_DIR).relativeFilePath(path)] = QString::fromUtf8(readFile(path));
            }
        }
        QVERIFY(sources_.size() > 100);
    }

    void includesPointOneWay() {
        for (const QString& file : sources_.keys()) {
            for (const QString& header : includesIn(sources_[file])) {
                QVERIFY2(mayInclude(file, header), qPrintable(file + " includes " + header));
            }
        }
    }

    void noFoldersIncludeEachOther() {
        QCOMPARE(inCycles({{"a", {"b"}}, {"b", {"a", "c"}}, {"c", {"c"}}}), (QStringList{"a", "b"}));
        // Both between the folders of core and ui, each taken whole, and between their innermost ones.
        for (const int depth : {1, 9}) {
            const auto folderOf = [depth](const QString& path) {
                return path.section(u'/', 0, -2).section(u'/', 0, depth);
            };
            QMap<QString, QSet<QString>> uses;
            for (const QString& file : sources_.keys()) {
                for (const QString& header : includesIn(sources_[file])) {
                    uses[folderOf(file)] << folderOf(header);
                }
            }
            QVERIFY2(inCycles(uses).isEmpty(), qPrintable(inCycles(uses).join(", ")));
        }
    }

    /// A first start sets up the tests too, but installs none of their packages.
    void settingUpTheTestsNeedsNoLibraryOfTheirOwn() {
        QVERIFY(!QRegularExpression(R"(find_(?!package\(Qt6).*REQUIRED)")
                     .match(readFile(SOURCE_DIR "/tests/CMakeLists.txt"))
                     .hasMatch());
    }

    void onlyTheAnimatorsAskWhichKindOneIs() {
        for (const char* question :
             {"&animator.schema() == &joint::kind", "kind != &periodic::sine", "activeAnimator(node, any)",
              R"(animator.schema().key == std::string_view("handover"))"}) {
            QVERIFY2(!questionOfKindIn(question).isEmpty(), question);
        }
        for (const QString& file : sources_.keys()) {
            const QString question = file.startsWith("core/animators/") ? QString() : questionOfKindIn(sources_[file]);
            QVERIFY2(question.isEmpty(), qPrintable(file + " has " + question));
        }
    }
};

} // namespace orrery

ORRERY_TEST(layers_test, QCoreApplication, LayersTest)
#include "layers_test.moc"
