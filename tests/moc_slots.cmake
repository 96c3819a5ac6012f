# Runs MOC on the test class in SOURCE and writes OUTPUT. moc cannot read raw strings, and silently drops the tests
# that follow one, so it is shown only the declarations.
file(READ ${SOURCE} text)
string(REGEX MATCH "class [A-Za-z0-9]+ : public QObject" head "${text}")
string(REGEX REPLACE ".*private slots:" "" slots "${text}")
string(REGEX MATCHALL "\n    void [A-Za-z0-9_]+\\(\\)" declarations "${slots}")
file(WRITE ${OUTPUT}.in "namespace orrery { ${head} { Q_OBJECT private slots: ${declarations}; }; }\n")
execute_process(COMMAND ${MOC} -i ${OUTPUT}.in -o ${OUTPUT} COMMAND_ERROR_IS_FATAL ANY)
