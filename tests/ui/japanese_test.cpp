#include "tests/support/editor.h"
#include "tests/support/testing.h"
#include "ui/shell/language/language.h"
#include "ui/viewport/picture/frame_tags.h"

#include <QXmlStreamReader>

namespace orrery {

class JapaneseTest : public QObject {
    Q_OBJECT

private slots:
    void everyStringIsTranslatedWithItsPlaceholders() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("orrery_ja.ts");
        QVERIFY(QFile::copy(SOURCE_DIR "/translations/orrery_ja.ts", path));
        outputOf(SOURCE_DIR "/scripts/translations", {path});
        const auto placeholders = [](const QString& text) {
            QStringList found;
            for (const QRegularExpressionMatch& match : QRegularExpression(R"(%L?\d)").globalMatch(text)) {
                found << match.captured();
            }
            return QSet(found.begin(), found.end());
        };
        int count = 0;
        QString source;
        for (QXmlStreamReader xml(readFile(path)); !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("untranslated: " + source));
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty() && placeholders(translation) == placeholders(source),
                         qPrintable(source));
                ++count;
            }
        }
        QVERIFY(count > 1000);
    }

    /// This finds what was never marked for translation.
    void theWindowShowsNoEnglish() {
        applyLanguage(QLocale(QLocale::Japanese));
        const auto restore = qScopeGuard([] { applyLanguage(QLocale::c()); });
        Editor editor;
        QStringList texts;
        for (const char* example : {"arm-and-sphere", "follow-chain", "walking-robot"}) {
            editor.openExample(example);
            texts << editor.scene().settings()[settings::notes] << editor.window().windowTitle();
            editor.workspace().selection().set({2});
            editor.settle();
            for (const QAction* action : editor.window().findChildren<QAction*>()) {
                texts << action->text() << action->toolTip();
            }
            for (const QWidget* widget : editor.window().findChildren<QWidget*>()) {
                texts << widget->toolTip() << widget->accessibleName()
                      << widget->property("placeholderText").toString();
                texts << (widget->inherits("QLineEdit") ? QString() : widget->property("text").toString());
            }
        }
        QVERIFY(texts.contains("アタッチポジション"));
        QCOMPARE(frameTag(editor.scene(), worldId, {}), "W");
        texts.removeIf([](const QString& text) {
            return text == u"English" || !text.contains(QRegularExpression("[A-Za-z][a-z]{3}")) ||
                   text.contains(QRegularExpression(R"([\p{Han}\p{Hiragana}\p{Katakana}])"));
        });
        texts.removeDuplicates();
        QCOMPARE(texts.join(" | "), "");
    }

    void commandsAreFoundByTheirEnglishNamesToo() {
        applyLanguage(QLocale(QLocale::Japanese));
        const auto restore = qScopeGuard([] { applyLanguage(QLocale::c()); });
        Editor editor;
        editor.press(Qt::Key_K, Qt::ControlModifier);
        editor.type("add torus");
        editor.press(Qt::Key_Return);
        QTRY_COMPARE(editor.childNames(), QStringList("トーラス"));
    }

    void theSwitchOutlastsTheWindow() {
        Editor editor;
        editor.chooseFromMenu("language-ja");
        QCOMPARE(chosenLanguage().language(), QLocale::Japanese);
        editor.chooseFromMenu("language-");
        QCOMPARE(chosenLanguage(), QLocale::system());
    }
};

} // namespace orrery

ORRERY_TEST(ui_japanese_test, QApplication, JapaneseTest)
#include "japanese_test.moc"
