<?xml version="1.0" encoding="UTF-8"?>
<BA-Jahresabschluss>
  <Unternehmens-Kopf><pub_un_name>Mühlbach Geräte GmbH</pub_un_name></Unternehmens-Kopf>
  <Bek-Text>
    <Bek-Kopf>
      <Z-Titel>Mühlbach Geräte GmbH</Z-Titel>
      <Titel><L-Titel>Jahresabschluss zum 31.12.2024</L-Titel></Titel>
    </Bek-Kopf>
    <BerichtsTeil>Bilanz</BerichtsTeil>
    <A><b>AKTIVA</b></A>
    <TABLE>
      <THEAD><TR><TD/><TD>31.12.2024</TD><TD>31.12.2023</TD></TR></THEAD>
      <TBODY>
        <TR><TD colspan="3">A. Umlaufvermögen</TD></TR>
        <TR><TD>1. Vorräte</TD><TD>334.120,50<ex>1)</ex></TD><TD>290.004,00</TD></TR>
        <TR><TD>2. Flüssige<nZ/>Mittel</TD><TD/><TD>812,00</TD></TR>
      </TBODY>
    </TABLE>
    <BerichtsTeil>Anhang</BerichtsTeil>
    <A>3. Vorräte</A>
    <A>Die <b>Vorräte</b> an Roh-, Hilfs- und Betriebsstoffen stiegen auf
      T€ 334 (Vj. T€ 290).</A>
    <UL><LI><LA>Auf Waren entfallen 12 T€.</LA></LI></UL>
  </Bek-Text>
</BA-Jahresabschluss>
