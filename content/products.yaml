# yaml-language-server: $schema=../schemas/products.json
# Each product is named once here. A row's `device` finds its product by name or alias, in any letter case.
- name: iOS and iPadOS
  vendor: Apple
  aliases: [iOS, iPadOS]
  hint: Open Settings, General, About.
- name: macOS Monterey
  vendor: Apple
  aliases: [macOS 12]
  hint: Run sw_vers -productVersion in Terminal.
- name: macOS Ventura
  vendor: Apple
  aliases: [macOS 13]
  hint: Run sw_vers -productVersion in Terminal.
- name: watchOS
  vendor: Apple
  hint: On the watch, open Settings, General, About.

# Grafana has no purl, since its +security-01 builds are not in semver's order.
- name: Grafana
  vendor: Grafana Labs
  aliases: [Grafana OSS, Grafana Enterprise]
  cpe: cpe:2.3:a:grafana:grafana:*:*:*:*:*:*:*:*
  hint: The sign-in page shows it. Include any +security suffix.

- name: Oracle E-Business Suite
  vendor: Oracle
  aliases: [E-Business Suite, Oracle EBS]

- name: Windows 11 25H2
  vendor: Microsoft
  aliases: [Windows 11 Version 25H2]
  cpe: cpe:2.3:o:microsoft:windows_11_25h2:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 11 24H2
  vendor: Microsoft
  aliases: [Windows 11 Version 24H2]
  cpe: cpe:2.3:o:microsoft:windows_11_24h2:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 11 23H2
  vendor: Microsoft
  aliases: [Windows 11 Version 23H2, Windows 11 version 22H3] # Microsoft's records use both
  cpe: cpe:2.3:o:microsoft:windows_11_23h2:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 11 22H2
  vendor: Microsoft
  aliases: [Windows 11 Version 22H2]
  cpe: cpe:2.3:o:microsoft:windows_11_22h2:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 10 22H2
  vendor: Microsoft
  aliases: [Windows 10 Version 22H2]
  cpe: cpe:2.3:o:microsoft:windows_10_22h2:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 10 21H2
  vendor: Microsoft
  aliases: [Windows 10 Version 21H2]
  cpe: cpe:2.3:o:microsoft:windows_10_21h2:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 10 1809
  vendor: Microsoft
  aliases: [Windows 10 Version 1809]
  cpe: cpe:2.3:o:microsoft:windows_10_1809:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 10 1607
  vendor: Microsoft
  aliases: [Windows 10 Version 1607]
  cpe: cpe:2.3:o:microsoft:windows_10_1607:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows 10 1507
  vendor: Microsoft
  aliases: [Windows 10 Version 1507]
  cpe: cpe:2.3:o:microsoft:windows_10_1507:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows Server 2025
  vendor: Microsoft
  cpe: cpe:2.3:o:microsoft:windows_server_2025:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows Server 2022
  vendor: Microsoft
  cpe: cpe:2.3:o:microsoft:windows_server_2022:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows Server 2019
  vendor: Microsoft
  cpe: cpe:2.3:o:microsoft:windows_server_2019:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows Server 2016
  vendor: Microsoft
  cpe: cpe:2.3:o:microsoft:windows_server_2016:*:*:*:*:*:*:*:*
  hint: Run winver, and read the OS build.
- name: Windows Server 2022, 23H2 edition
  vendor: Microsoft
  aliases: [Windows Server 23H2]
  cpe: cpe:2.3:o:microsoft:windows_server_23h2:*:*:*:*:*:*:*:*
- name: Windows Server 2008 R2 SP1
  vendor: Microsoft
  aliases: [Windows Server 2008 R2 Service Pack 1]
- name: Windows Server 2008 SP2
  vendor: Microsoft
  aliases: [Windows Server 2008 Service Pack 2]

- name: ER8411
  vendor: TP-Link
  aliases: [Omada ER8411]
- name: ER7412-M2
  vendor: TP-Link
  aliases: [Omada ER7412-M2]
- name: ER707-M2
  vendor: TP-Link
  aliases: [Omada ER707-M2]
- name: ER7206
  vendor: TP-Link
  aliases: [Omada ER7206]
- name: ER605
  vendor: TP-Link
  aliases: [Omada ER605, ER605 V2]
  hint: The listed fix is for V2 hardware, whose firmware begins with 2.
- name: ER706W
  vendor: TP-Link
  aliases: [Omada ER706W]
- name: ER706W-4G
  vendor: TP-Link
  aliases: [Omada ER706W-4G]
- name: ER7212PC
  vendor: TP-Link
  aliases: [Omada ER7212PC]
- name: G36
  vendor: TP-Link
  aliases: [Omada Pro G36]
- name: G611
  vendor: TP-Link
  aliases: [Omada Pro G611]
- name: FR365
  vendor: TP-Link
  aliases: [Festa FR365]
- name: FR205
  vendor: TP-Link
  aliases: [Festa FR205]
- name: FR307-M2
  vendor: TP-Link
  aliases: [Festa FR307-M2, FR307]
