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

private slots:
    void includesPointOneWay() {
        const QRegularExpression include("#include [\"<](.*)[\">]");
        int seen = 0;
        for (const QString top : {"app", "core", "ui"}) {
            for (QDirIterator files(SOURCE_DIR "/" + top, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString file = QDir(SOURCE_DIR).relativeFilePath(files.next());
                for (const QRegularExpressionMatch& match :
                     include.globalMatch(QString::fromUtf8(readFile(files.filePath())))) {
                    QVERIFY2(mayInclude(file, match.captured(1)), qPrintable(file + " includes " + match.captured(1)));
                    ++seen;
                }
            }
        }
        QVERIFY(seen > 100);
    }
};

} // namespace orrery

ORRERY_TEST(layers_test, QCoreApplication, LayersTest)
#include "layers_test.moc"
