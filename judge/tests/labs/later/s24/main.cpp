#include <iostream>
#include <fstream>
#include <queue>
#include <map>
#include <cmath>
using namespace std;
int mb[3][3]={{1,3,5},{7,0,2},{6,8,4}};
class Qipan{
public:
    int p[3][3],g,h;
    string lujing;
    int bianma(){int r=0;for(int i=0;i<9;i++)r=r*10+p[i/3][i%3];return r;}
    void suanH(){
        h=0;
        for(int i=0;i<3;i++)for(int j=0;j<3;j++)for(int m=0;m<3;m++)for(int n=0;n<3;n++)
            if(p[i][j]!=0&&p[i][j]==mb[m][n])h+=abs(i-m)+abs(j-n);
    }
    friend bool operator<(const Qipan&a,const Qipan&b){return a.g+a.h>b.g+b.h;}
};
int main(){
    ifstream fin("in.txt");
    if(!fin){cout<<"文件打开失败"<<endl;return 0;}
    Qipan a;a.g=0;
    for(int i=0;i<3;i++)for(int j=0;j<3;j++)fin>>a.p[i][j];
    a.suanH();
    priority_queue<Qipan> open;map<int,bool> close;open.push(a);
    const char*ming[4]={"上移 ","下移 ","左移 ","右移 "};
    int fx[4][2]={{-1,0},{1,0},{0,-1},{0,1}};
    while(!open.empty()){
        a=open.top();open.pop();
        if(a.h==0){cout<<"空格依次："<<a.lujing<<endl<<"close表:"<<close.size()<<" open表:"<<open.size()<<endl;return 0;}
        if(close[a.bianma()])continue;
        close[a.bianma()]=true;
        int x=0,y=0;
        for(int i=0;i<9;i++)if(a.p[i/3][i%3]==0)x=i/3,y=i%3;
        for(int k=0;k<4;k++){
            int xx=x+fx[k][0],yy=y+fx[k][1];
            if(xx>=0&&xx<3&&yy>=0&&yy<3){
                Qipan b=a;swap(b.p[x][y],b.p[xx][yy]);
                b.g++;b.suanH();b.lujing+=ming[k];open.push(b);
            }
        }
    }
    cout<<"找不到"<<endl;
}
