#include "core/io/format_options.h"
#include "core/io/formats.h"
#include "tests/support/editor.h"
#include "ui/forms/form_dialog.h"

#include <QCheckBox>
#include <QCommandLineParser>
#include <QDialog>

namespace orrery {

/// A format that the program has never heard of gets its options from their properties alone.
class FormatOptionsTest : public QObject {
    Q_OBJECT

    static inline const Typed<double> digits_{
        {.key = "digits", .help = "How many to write.", .type = ValueType::Integer, .initial = 6.0, .range = {1, 17}}};
    static inline const Typed<bool> header_{{.key = "header", .type = ValueType::Flag, .initial = false}};
    static inline const Typed<UpAxis> up_{
        {.key = "up", .type = ValueType::Choice, .initial = 0, .choices = {{"y", "y"}, {"z", "z"}}}};
    static inline const Schema schema_{.properties = {&digits_, &header_, &up_}};

    const Format table_{"table", "Tables", nullptr, nullptr, [](const Scene&) { return Record(schema_); }};
    const Format& glb_ = *formatOf("a.glb", Access::Write).value();
    const std::vector<Format> formats_{glb_, table_};

    Result<Record> read(const Format& output, const QString& arguments) const {
        QCommandLineParser parser;
        FormatOptions::addTo(parser, formats_);
        if (!parser.parse(("orrery " + arguments).split(u' '))) {
            return failure(parser.errorText());
        }
        return FormatOptions::read(parser, formats_, output).map([](const FormatOptions& options) {
            return options.valuesFor(Scene()).value();
        });
    }

private slots:
    void theCommandLineTakesThem() {
        QCommandLineParser parser;
        FormatOptions::addTo(parser, formats_);
        VERIFY_CONTAINS(parser.helpText().simplified(), "--digits <VALUE> How many to write.");
        const Record given = read(table_, "--digits 3 --header --up z").value();
        QVERIFY(given[digits_] == 3 && given[header_] && given[up_] == UpAxis::Z);
        const Record defaults = read(table_, "--frames 0-9").value();
        QVERIFY(defaults[digits_] == 6 && !defaults[header_] && defaults[up_] == UpAxis::Y);
    }

    void aBadValueIsRefusedWhicheverFormatIsWritten() {
        for (const Format* output : {&table_, &glb_}) {
            QCOMPARE(read(*output, "--digits 18").error(), "--digits must be at most 17, but is 18");
            VERIFY_CONTAINS(read(*output, "--digits many").error(), "--digits must be a number");
            VERIFY_CONTAINS(read(*output, "--up x").error(), R"(--up must be one of "y", "z")");
            VERIFY_CONTAINS(read(*output, "--frames 9-0").error(), "--frames takes a first and a last frame");
        }
    }

    void theDialogOffersThem() {
        Editor editor;
        editor.onNextDialog([&](QDialog& form) {
            auto* field = form.findChild<QLineEdit*>("digits");
            QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(field, "3");
            editor.click(form.findChild<QCheckBox*>("header"));
            form.accept();
        });
        const Record given = askForRecord(editor.window(), editor.workspace(), {}, table_.options(Scene())).value();
        QVERIFY(given[digits_] == 3 && given[header_]);
    }
};

} // namespace orrery

ORRERY_TEST(ui_format_options_test, QApplication, FormatOptionsTest)
#include "format_options_test.moc"
